import type { Generated } from 'kysely';
import type { SyncKind } from '@shared/api/sales/salesforce';
import type { Day } from '@shared/domain/calendar';
import type { Currency } from '@shared/domain/money';
import type { Instant } from '@shared/domain/time';
import type { ProposalLineKind } from '@shared/domain/proposal-lines';
import type { Bit, LookupColumns, RecordColumns } from './columns';

/** An item of a sale or of an order. The quantity is in hundredths. */
export interface LineColumns {
  name: string;
  type: 'P' | 'S';
  part_number: string | null;
  currency: Currency;
  quantity: number;
  unit_price: number;
  amount: number;
  unit_cost_price: number;
  amount_cost_price: number;
  /** What rounding took from each unit price: see `UnitPrice` in `shared/domain/unit-price.ts`. */
  price_fraction: number;
  cost_fraction: number;
  /** While it is 0, the costs are stored as zero and mean nothing. */
  cost_known: Bit;
}

export interface SalesforceRunColumns {
  id: Generated<number>;
  kind: SyncKind;
  state: 'queued' | 'running' | 'done' | 'failed';
  /** 1 until the run ends. It is unique, so two runs never overlap, whichever process starts them. */
  active: 1 | null;
  user_id: number;
  user_name: string;
  alive_at: Instant;
  step: SyncKind;
  processed: number;
  total: number;
  /** JSON. */
  summary: string;
  error: string | null;
}

/** Whom a lead or an opportunity is with, and what is to be done next. */
export interface ProspectColumns {
  company_name: string | null;
  contact_name: string | null;
  contact_email: string | null;
  contact_phone: string | null;
  next_step: string | null;
  next_step_on: Day | null;
  /** Who planned it. */
  next_step_user_id: number | null;
}

type OfOpportunity = RecordColumns & { opportunity_id: number };
type OfOrder = RecordColumns & { service_order_id: number };
type Participant = { user_id: number; type_id: number };
type Comment = { user_id: number | null; text: string };

export interface SalesTables {
  lead_statuses: LookupColumns;
  leads: RecordColumns & ProspectColumns & { title: string; notes: string | null; status_id: number };
  opportunity_statuses: LookupColumns & { won: Generated<Bit>; lost: Generated<Bit> };
  opportunities: RecordColumns &
    ProspectColumns & {
      title: string;
      client_id: number | null;
      current_status_id: number;
      /** An account manager's id. Null only where the opportunity came from a lead or the CRM. */
      manager_id: number | null;
      opened_at: Instant;
      expected_date: Day | null;
      notes: string | null;
      lead_id: number | null;
      /** What it was handed over as. With any of them, it is never a sale as a whole. */
      contract_id: number | null;
      project_id: number | null;
      products_sale_id: number | null;
      sales_force_id: string | null;
    };
  participant_types: LookupColumns;
  quote_item_types: LookupColumns;
  opportunity_status_logs: OfOpportunity & { status_id: number; user_id: number | null };
  opportunity_participants: OfOpportunity & Participant;
  opportunity_interactions: OfOpportunity & Comment & { type_id: number };
  proposals: OfOpportunity & {
    name: string;
    currency: Currency;
    date: Day;
    amount: number;
    preferential: Generated<Bit>;
    /** The opportunity's, on the one proposal that holds its amount in the CRM. */
    sales_force_id: string | null;
    file_id: number | null;
    valid_until: Day | null;
    terms: string | null;
  };
  /** The quantity and the hours are in hundredths. */
  proposal_lines: RecordColumns & {
    proposal_id: number;
    kind: ProposalLineKind;
    description: string;
    quantity: number;
    unit_price: number;
    included_hours: number | null;
    overage_rate: number | null;
  };
  proposal_emails: RecordColumns & { proposal_id: number; user_id: number; mail_id: number };
  mappings: OfOpportunity & {
    provider_id: number;
    code: string;
    date: Day;
    expires_at: Day | null;
    user_id: number | null;
    file_id: number | null;
  };
  quotes: OfOpportunity & { code: string; provider_id: number | null };
  /** The quantity and the taxes' percentages are in hundredths. */
  quote_items: RecordColumns & {
    quote_id: number;
    provider_id: number;
    product_id: number | null;
    type_id: number;
    name: string | null;
    description: string;
    part_number: string | null;
    ncm: string | null;
    item_currency: Currency;
    item_amount: number;
    quantity: number;
    tax_iss: number;
    tax_icms: number;
    tax_ipi: number;
    tax_cofins: number;
  };
  sale_statuses: LookupColumns & { cancelled: Generated<Bit> };
  sales: RecordColumns & {
    title: string;
    description: string;
    client_id: number;
    status_id: number;
    author_id: number;
    sold_at: Instant;
    opportunity_id: number | null;
    sales_force_id: string | null;
    /** Whether a synchronisation writes to it. One made here is only compared with its deal. */
    follows_crm: Generated<Bit>;
    /** The difference from its deal that someone chose to keep, as it was worded. */
    accepted_difference: string | null;
  };
  sale_items: RecordColumns &
    LineColumns & {
      sale_id: number;
      /** Its latest copy. The item is free all the same while that copy's order is cancelled. */
      service_order_item_id: number | null;
      sales_force_id: string | null;
      /** Who quoted it. */
      provider_id: number | null;
    };
  order_statuses: LookupColumns & { cancelled: Generated<Bit> };
  orders: RecordColumns & {
    name: string;
    type: 'I' | 'E';
    code: string | null;
    status_id: number;
    /** The seller. */
    user_id: number;
    provider_id: number;
    payment_method_id: number | null;
    billing_company_id: number | null;
    sale_id: number | null;
    invoice: string | null;
    closing_date: Day | null;
    due_date: Day | null;
    description: string | null;
  };
  order_items: OfOrder & LineColumns & { sale_item_id: number | null };
  order_participants: OfOrder & Participant;
  order_attachments: OfOrder & { description: string; file_id: number | null };
  order_emails: OfOrder & { user_id: number; mail_id: number };
  order_interactions: OfOrder & Comment;
  salesforce_runs: SalesforceRunColumns;
  salesforce_marks: { kind: SyncKind; settings: string; read_until: Instant; retry_ids: string };
  /** Each opportunity of the CRM, by the first 15 characters of its id. An amount that we cannot read is null. */
  salesforce_deals: {
    short_id: string;
    state: 'open' | 'won' | 'lost' | 'gone';
    currency: Currency | null;
    amount: number | null;
  };
  /** The accounts of clients that were merged into one with an account of its own. */
  merged_accounts: { sales_force_id: string; client_id: number };
  /** What the CRM last said of each record, as JSON. */
  salesforce_snapshots: { kind: SyncKind; sales_force_id: string; fields: string };
}
