import type { Generated } from 'kysely';
import type { BankEntry } from '@shared/api/work/hours-bank';
import type { ClosingState } from '@shared/api/work/month-closings';
import type { Day, Month } from '@shared/domain/calendar';
import type { ContractPeriod } from '@shared/domain/contract-cycle';
import type { Instant } from '@shared/domain/time';
import type { AbsenceKind, WeekdayField, WorkPolicy } from '@shared/domain/work-policy';
import type { Bit, LookupColumns, RecordColumns } from './columns';

/** What hours are filtered and grouped by. Slices repeat it, so that no report needs a join. */
interface HoursDimensions {
  user_id: number;
  project_id: number | null;
  ticket_id: number | null;
  client_id: number | null;
  type_id: number;
}

type OfUser = RecordColumns & { user_id: number };

type WeekdayColumns = Record<WeekdayField, number | null>;

export interface WorkTables {
  contract_types: LookupColumns;
  contracts: RecordColumns & {
    client_id: number;
    type_id: number;
    product_id: number | null;
    start_date: Day;
    finish_date: Day;
    /** `period` and `quota`, in seconds a cycle, are what it began with. `contract_quotas` has the later changes. */
    period: ContractPeriod;
    quota: number;
    /** The day from which `period` counts its cycles, where that is not `start_date`. */
    period_since: Day | null;
    prorate: Generated<Bit>;
    sla_policy_id: number | null;
  };
  contract_quotas: RecordColumns & {
    contract_id: number;
    starts_on: Day;
    quota: number;
    period: ContractPeriod | null;
  };
  project_statuses: LookupColumns & { working: Generated<Bit>; refuses_hours: Generated<Bit> };
  projects: RecordColumns & {
    code: string;
    name: string;
    client_id: number | null;
    status_id: number;
    owner_id: number | null;
    contract_id: number | null;
    /** At most one is set. The amount is in cents. */
    budget_seconds: number | null;
    budget_amount: number | null;
  };
  project_teams: { project_id: number; team_id: number };
  project_status_logs: RecordColumns & {
    project_id: number;
    status_id: number;
    user_id: number | null;
    comment: string | null;
  };
  activity_types: RecordColumns & { name: string; status_id: number | null; active: Generated<Bit> };
  activities: RecordColumns &
    HoursDimensions & {
      uuid: string | null;
      description: string;
      import_id: number | null;
      /** A digest of the imported row. */
      import_key: number | null;
      mode: 'auto' | 'manual';
      billable: Generated<Bit>;
      /** Only its duration was typed: the week grid chose the times. */
      placed: Generated<Bit>;
      started_at: Instant;
      /** Null while it runs. A running activity has no slices. */
      ended_at: Instant | null;
      /** The end that another timer's start gave it. While that is still its end, no person has chosen one. */
      handed_over_at: Instant | null;
    };
  activity_files: { activity_id: number; file_id: number };
  /** The figures are those of `Slice` in the overtime rules. */
  activity_slices: HoursDimensions & {
    activity_id: number;
    contract_id: number | null;
    day: Day;
    started_at: Instant;
    ended_at: Instant;
    seconds: number;
    covered: number;
    commercial: number;
    night: number;
    bank: number;
    extra: number;
    night_extra: number;
    carried: number;
    carried_bank: number;
    carried_extra: number;
    overlapping: Bit;
    /** Whether its activity began on an earlier day. */
    continued: Bit;
    /** What its contract's weight and rounding add to `seconds`. The sum is its charged time. */
    adjustment: Generated<number>;
    /** The live invoice that covers it, and the rate at which it did so when there is no contract. */
    invoice_id: number | null;
    rate_id: number | null;
    /** The earliest live invoice that counted it, be it only for a contract's balance. */
    frozen_by: number | null;
  };
  /** For a slice outside the term of its project's contract: the contract it was given, or null for hourly work. */
  contract_choices: { activity_id: number; day: Day; project_id: number; contract_id: number | null };
  /** `contents` is JSON: the activity's row and its links. */
  removed_activities: { activity_id: number; uuid: string | null; contents: string; removed_at: number };
  expense_centers: LookupColumns & { abbrev: string };
  /** `fare` is cents a kilometre. */
  expense_types: RecordColumns & { name: string; active: Generated<Bit>; fare: number | null };
  /** Its client is not stored: it is its invoice's, its ticket's or its project's. */
  expenses: RecordColumns & {
    user_id: number;
    type_id: number;
    center_id: number;
    description: string;
    day: Day;
    /** Cents, also when it comes from a distance. */
    amount: number;
    /** Hundredths of a kilometre. */
    distance: number | null;
    /** Cents a kilometre, as the type had it then. */
    fare: number | null;
    refundable: Generated<Bit>;
    /** On an activity, these two are the activity's, or what they were when it was reimbursed. */
    project_id: number | null;
    ticket_id: number | null;
    activity_id: number | null;
    /** The payable that pays it back. */
    reimbursement_id: number | null;
    /** Set while it is back with its owner. */
    return_reason: string | null;
    /** Whether its client is billed for it. Null follows the client's terms. */
    pass_on: Bit | null;
    /** The live invoice that passed it on. */
    invoice_id: number | null;
  };
  expense_files: { expense_id: number; file_id: number };
  work_policies: RecordColumns & Omit<WorkPolicy, WeekdayField> & WeekdayColumns & { starts_on: Day };
  holidays: RecordColumns & { day: Day; name: string; yearly: Generated<Bit> };
  /** A user without a row has the defaults. */
  employments: OfUser & {
    hired_on: Day | null;
    left_on: Day | null;
    has_bank: Generated<Bit>;
    bank_starts_on: Day | null;
    payroll_code: string | null;
  };
  user_schedules: OfUser & WeekdayColumns & { starts_on: Day; daily_seconds: number | null };
  absences: OfUser & {
    kind: AbsenceKind;
    starts_on: Day;
    ends_on: Day;
    seconds: number | null;
    notes: string | null;
  };
  bank_entries: OfUser & {
    day: Day;
    kind: BankEntry['kind'];
    seconds: number;
    reason: string;
    author_id: number | null;
  };
  /** Days whose hours or tickets are still to be recomputed, or closed. */
  backlog: {
    id: Generated<number>;
    kind: 'slicing' | 'charging' | 'weighing' | 'deadlines' | 'closing' | 'closing-with-earlier';
    user_id: number | null;
    client_id: number | null;
    contract_id: number | null;
    author_id: number | null;
    first_day: Day;
    last_day: Day;
    /** After `last_day` once it is finished. */
    next_day: Day;
  };
  /** The calendar as it stood at closing, so that no later change reaches the month. */
  closed_months: {
    user_id: number;
    month: Month;
    /** The seconds that compensation took from the bank. */
    compensed: number;
    /** JSON: the month's `WorkDay`s. */
    work_days: string;
    /** The BH that release 0.1.0 counted before the bank's start date, and that is in no balance. */
    unbanked: Generated<number>;
  };
  /** Says that a month's `unbanked` hours are dealt with: by a bank entry, or else outside the bank. */
  bank_settlements: OfUser & { month: Month; entry_id: number | null; reason: string };
  /** `seconds` is the month's total at that moment. */
  closing_events: OfUser & {
    month: Month;
    state: ClosingState;
    reason: string | null;
    seconds: number;
    /** JSON: its `monthFigures` at that moment. Null in the events of release 0.1.0. */
    figures: string | null;
    author_id: number | null;
  };
}
