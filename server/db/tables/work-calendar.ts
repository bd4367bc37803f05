import type { Generated } from 'kysely';
import type { BankEntry } from '@shared/api/work/hours-bank';
import type { ClosingState } from '@shared/api/work/month-closings';
import type { Day, Month } from '@shared/domain/calendar';
import type { AbsenceKind, WorkPolicy } from '@shared/domain/work-policy';
import type { RecordColumns } from './index';

interface OfUser extends RecordColumns {
  user_id: number;
}

/** The calendar as it stood at closing, so that no later change reaches the month. */
interface ClosedMonthColumns {
  user_id: number;
  month: Month;
  /** The seconds that compensation took from the bank. */
  compensed: number;
  /** JSON: the month's `WorkDay`s. */
  work_days: string;
}

declare module './index' {
  interface Tables {
    work_policies: RecordColumns & WorkPolicy & { starts_on: Day };
    holidays: RecordColumns & { day: Day; name: string; yearly: Generated<Bit> };
    /** A user without a row has the defaults. */
    employments: OfUser & {
      hired_on: Day | null;
      left_on: Day | null;
      has_bank: Generated<Bit>;
      bank_starts_on: Day | null;
    };
    user_schedules: OfUser & { starts_on: Day; daily_seconds: number | null };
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
    closed_months: ClosedMonthColumns;
    /** `seconds` is the month's total at that moment. */
    closing_events: OfUser & {
      month: Month;
      state: ClosingState;
      reason: string | null;
      seconds: number;
      author_id: number | null;
    };
  }
}
