import type { Generated } from 'kysely';
import type { Day } from '@shared/domain/calendar';
import type { ContractPeriod } from '@shared/domain/contract-cycle';
import type { Bit, RecordColumns } from './index';

export interface ContractColumns extends RecordColumns {
  client_id: number;
  type_id: number;
  product_id: number | null;
  start_date: Day;
  finish_date: Day;
  period: ContractPeriod;
  /** Seconds a cycle, until the first row of `contract_quotas`. */
  quota: number;
  prorate: Generated<Bit>;
}

export interface TicketColumns extends RecordColumns {
  title: string;
  description: string;
  status_id: number;
  priority_id: number;
  client_id: number;
  /** The requester. */
  user_id: number;
  /** The main one of its executors, and of its teams. */
  assignee_id: number | null;
  team_id: number | null;
  product_id: number | null;
  contract_id: number | null;
}

interface TicketPart extends RecordColumns {
  ticket_id: number;
}

declare module './index' {
  interface Tables {
    contract_types: LookupColumns;
    contracts: ContractColumns;
    contract_quotas: RecordColumns & { contract_id: number; starts_on: Day; quota: number };
    ticket_statuses: LookupColumns;
    ticket_priorities: LookupColumns;
    tickets: TicketColumns;
    ticket_executors: TicketPart & { user_id: number };
    ticket_teams: TicketPart & { team_id: number };
    ticket_status_logs: TicketPart & { status_id: number; user_id: number | null };
    ticket_interactions: TicketPart & { user_id: number | null; internal: Bit; text: string };
    ticket_files: TicketPart & { file_id: number; interaction_id: number | null; internal: Bit };
    /** What a search looks through: each ticket's distinct words, folded. */
    ticket_words: { word: string; ticket_id: number; internal: Bit };
    ticket_interaction_activities: { interaction_id: number; activity_id: number };
  }
}
