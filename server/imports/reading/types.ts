import type { UnusedColumn } from '@shared/api/imports/outcome';
import type { ColumnMap, DateOrder, ImportField, ImportLayout } from '@shared/domain/import-fields';
import type { WallTime } from '@shared/domain/time';
import type { TicketRow } from './ticket-rows';
import type { BillRow } from './bill-row';
import type { ContractRow } from './contract-row';

/** One stretch of work. A line with a break gives two. */
export interface HoursRow {
  start: WallTime;
  end: WallTime;
  /** Above zero. Where the clocks change, this is right and `end` may name a repeated time. */
  seconds: number;
  /** The file gave only a day and a duration: `start` is that midnight, and the row is yet to be placed in the day. */
  untimed: boolean;
  person: string | null;
  /** In lower case. */
  email: string | null;
  client: string | null;
  /** A valid CNPJ or CPF, bare. */
  client_tax_id: string | null;
  project: string | null;
  project_code: string | null;
  ticket: number | null;
  type: string | null;
  description: string | null;
  billable: boolean | null;
}

type ClientText = Exclude<ImportField<'clients'>, 'name' | 'last_name' | 'tax_id' | 'active'>;

/** `cnpj` and `cpf` are valid and bare, and `zip_code` is eight digits where it can be. */
export interface ClientRow extends Record<ClientText | 'cnpj' | 'cpf', string | null> {
  name: string;
  active: boolean | null;
  /** A CPF beside a CNPJ: a client has only one of them. */
  spare_cpf: string | null;
}

export interface ContactRow extends Record<ImportField<'contacts'>, string | null> {
  display_name: string;
  email: string;
}

export interface RowOf {
  hours: HoursRow;
  clients: ClientRow;
  contacts: ContactRow;
  contracts: ContractRow;
  receivables: BillRow;
  payables: BillRow;
  tickets: TicketRow;
}

/** `line` is the row's number in the file, which `located` turns into a tab and a line, and `cells` are as the file has them. */
export type ReadRow<Row> = { line: number; cells: string[] } & (
  { row: Row } | { refusal: string } | { skip: string }
);

export interface Inspection {
  layout: ImportLayout;
  /** Empty for a CSV. */
  sheets: string[];
  sheet: string | null;
  /** The tabs that are read, `sheet` first. */
  read_sheets: string[];
  headers: string[];
  columns: ColumnMap;
  /** The first few rows under the header. */
  samples: string[][];
  /** Rows under the header, less those that are passed over. */
  rows: number;
  /** Chosen by the user or settled by the file; null where it is ambiguous or no date depends on it. */
  date_order: DateOrder | null;
  /** A date of the file that reads two ways, while nothing settles which. The user must then choose. */
  ambiguous_date: string | null;
  /** Labels of the columns still to be mapped. */
  missing: string[];
  /** A date without its month or year, while nothing gives them. The user must then choose a month. */
  incomplete_date: string | null;
  unused_columns: UnusedColumn[];
  /** Those of them with clock times that the user has yet to map or ignore. */
  unplaced: UnusedColumn[];
  /** How many people the titles name. */
  titled_people: number;
  /** Whether no name repeats in the person's column, as when cells are merged. */
  names_once: boolean;
}
