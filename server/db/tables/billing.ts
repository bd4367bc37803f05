// Money is in cents. A `percent` is in ten-thousandths of a percent: 0,65% is 6500.
import type { Generated } from 'kysely';
import type { LetterKind } from '@shared/api/billing/letters';
import type { LineKind, TaxBase, TaxEffect, TaxRegime } from '@shared/domain/billing/words';
import type { Day, Month } from '@shared/domain/calendar';
import type { Instant } from '@shared/domain/time';
import type { Bit, RecordColumns } from './columns';

interface OfInvoice {
  invoice_id: number;
  position: number;
}

type OfDraft = RecordColumns & { client_id: number; month: Month };

export interface BillingTables {
  tax_profiles: RecordColumns & { name: string };
  tax_rates: RecordColumns & {
    profile_id: number;
    code: string;
    /** Null: since always. */
    starts_on: Day | null;
    /** Null until someone gives it. Zero ends the tax. */
    percent: number | null;
    effect: TaxEffect;
    base: TaxBase;
    minimum: number;
    minimum_group: string | null;
  };
  /** One row, once billing is set up. */
  billing_settings: RecordColumns & {
    company_id: number;
    starts_on: Month;
    account_id: number;
    category_id: number | null;
    pix_key: string | null;
    pix_city: string | null;
    regime: TaxRegime | null;
    tax_profile_id: number | null;
  };
  /** A client without a row has the defaults. */
  billing_terms: RecordColumns & {
    client_id: number;
    due_day: number | null;
    /** A JSON array of e-mail addresses. */
    recipients: Generated<string>;
    tax_profile_id: number | null;
    iss_percent: number | null;
    iss_withheld: Generated<Bit>;
    passes_expenses: Generated<Bit>;
  };
  /** Each holds from the cycle that `starts_on` falls in. */
  contract_prices: RecordColumns & {
    contract_id: number;
    starts_on: Day;
    fee: number;
    overage_rate: number;
    carry_cycles: Generated<number>;
    step_minutes: Generated<number>;
    off_hours_percent: Generated<number>;
    tax_profile_id: number | null;
  };
  hourly_rates: RecordColumns & {
    starts_on: Day;
    hourly_rate: number;
    client_id: number | null;
    project_id: number | null;
    user_id: number | null;
  };
  hourly_costs: RecordColumns & { user_id: number; starts_on: Day; hourly_cost: number };
  /** Names, addresses and recipients are copies, made when it was issued. It is live until `cancelled_at` is set. */
  invoices: OfDraft & {
    number: number;
    issued_on: Day;
    /** As issued. While there is a receivable, its date is the one that counts. */
    due_date: Day;
    client_name: string;
    client_tax_id: string | null;
    client_address: string | null;
    company_name: string;
    company_tax_id: string | null;
    /** A JSON array of e-mail addresses. */
    recipients: string;
    notes: string | null;
    gross: number;
    net: number;
    /** The client's ISS rate, withheld or not. */
    iss_percent: number | null;
    pix: string | null;
    transaction_id: number | null;
    cancelled_at: Instant | null;
    cancel_reason: string | null;
  };
  invoice_lines: OfInvoice & {
    kind: LineKind;
    description: string;
    month: Month;
    seconds: number | null;
    rate: number | null;
    amount: number;
    /** These two say which cycle a fee or an overage is of. */
    contract_id: number | null;
    cycle_from: Day | null;
    hours_key: string | null;
  };
  invoice_taxes: OfInvoice & {
    code: string;
    effect: TaxEffect;
    percent: number | null;
    base: number;
    computed: number | null;
    amount: number;
    waived: Bit;
    overridden: Bit;
  };
  /** A cycle's balance in seconds, as the invoice found it. */
  invoice_cycles: OfInvoice & {
    contract_id: number | null;
    contract_name: string;
    cycle_from: Day;
    cycle_to: Day;
    /** The days whose hours the balance depends on. Carry-over takes them back before the cycle. */
    counted_from: Day;
    counted_to: Day;
    quota: number;
    carried: number;
    spent: number;
    overage: number;
    remaining: number;
  };
  /** A discount is negative. */
  typed_lines: OfDraft & {
    description: string;
    amount: number;
    project_id: number | null;
    invoice_id: number | null;
  };
  /** Issuing the draft uses it up. */
  tax_overrides: OfDraft & { code: string; amount: number };
  /** One e-mail to one recipient. With neither `mail_id` nor `fault`, its PDF is yet to be made. */
  billing_letters: RecordColumns & {
    kind: LetterKind;
    client_id: number;
    invoice_id: number | null;
    /** A reminder's, in days overdue. */
    step: number | null;
    /** A statement's period. */
    start_date: Day | null;
    end_date: Day | null;
    recipient: string | null;
    user_id: number | null;
    mail_id: number | null;
    /** Why it never entered the mail queue. */
    fault: 'no_recipient' | 'mail_off' | 'failed' | 'discarded' | null;
  };
  /** An invoice's NFS-e. The columns from `access_key` on are what its XML states, and null without one. */
  service_notes: RecordColumns & {
    invoice_id: number;
    number: string;
    service_code: string | null;
    file_id: number | null;
    access_key: string | null;
    issuer_tax_id: string | null;
    client_tax_id: string | null;
    /** The price of the service, less unconditional discounts. */
    gross: number | null;
    withheld: number | null;
    /** The price less what is withheld. */
    net: number | null;
    /** The net with IBS and CBS, where they are added to it. */
    total: number | null;
  };
}
