// An import is uploaded as a draft, previewed as often as its settings change, confirmed, and then followed until it ends.
import * as v from 'valibot';
import {
  DATE_ORDERS,
  IMPORT_FIELDS,
  IMPORT_KINDS,
  IMPORT_LAYOUTS,
  type ColumnMap,
  type ImportKind,
} from '../../domain/import-fields';
import type { Permission } from '../../permissions';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import {
  cents,
  flag,
  form,
  id,
  integer,
  month,
  optional,
  optionalId,
  optionalText,
  text,
  type Field,
} from '../core/fields';
import { page, pagingFields } from '../core/lists';
import { bit, exportedFile, nullableText, reference } from '../core/replies';
import { confirmedFigures } from '../core/saving';
import { BILLING_IMPORTS, counts, FULL_REVIEW, outcome, unusedColumn } from './outcome';

/** What importing each kind needs. Hours of other people also need `activities.all`. */
export const IMPORT_ACCESS = {
  hours: 'activities.store',
  clients: 'clients.store',
  contacts: 'contacts.store',
  contracts: 'contracts.store',
  receivables: 'transactions.store',
  payables: 'transactions.store',
  tickets: 'tickets.store',
} as const satisfies Record<ImportKind, Permission>;

export const IMPORT_STATUSES = {
  draft: 'Rascunho',
  queued: 'Na fila',
  running: 'Importando',
  done: 'Concluída',
  failed: 'Falhou',
  cancelled: 'Cancelada',
  undone: 'Desfeita',
} as const;
export type ImportStatus = keyof typeof IMPORT_STATUSES;

const keyOf = <Key extends string>(
  labels: Record<Key, unknown>,
  message?: string,
): v.PicklistSchema<Key[], string | undefined> => v.picklist(Object.keys(labels) as Key[], message);

const kind = keyOf(IMPORT_KINDS, `Use ${Object.keys(IMPORT_KINDS).join(', ')}`);
const dateOrder = keyOf(DATE_ORDERS, 'Use dmy ou mdy');

const column = v.pipe(v.number('Coluna inválida'), integer('Coluna inválida') as Field<number>);

const columns: Field<ColumnMap> = v.record(
  v.picklist(Object.values(IMPORT_FIELDS).flatMap(Object.keys), 'Campo desconhecido'),
  column,
  'Mapa de colunas inválido',
);

/** Everything is optional: what is left out is worked out from the file. */
const settings = form({
  /** Without it, hours are read from every tab that has the same columns. */
  sheet: optionalText(),
  /** Replaces the proposed map whole. */
  columns: v.optional(columns),
  date_order: v.nullish(dateOrder),
  /** For each unknown person, by `key`: the user that they are, or whether to create them. With neither, their rows are refused. */
  people: v.optional(
    v.array(
      form({ key: text(undefined, 1000), user_id: optionalId(), create: v.optional(flag()) }),
      'Lista inválida',
    ),
  ),
  /** Creates, inactive, the unknown people that `people` does not mention. */
  create_people: v.optional(flag()),
  create_clients: v.optional(flag()),
  create_projects: v.optional(flag()),
  /** For rows that name none. By default: whoever imports, the internal project, and the project's first type. */
  default_user_id: optionalId(),
  default_project_id: optionalId(),
  default_type_id: optionalId(),
  default_description: optionalText(2000),
  /** The month of the first row, where the dates lack their month or year and no title gives it. */
  month: added(FULL_REVIEW, optional(month())),
  /** The columns of clock times that are to be left out. */
  ignored_columns: added(FULL_REVIEW, v.array(column, 'Lista inválida')),
  /** For each ambiguous name, by `key`: the client that it means. */
  clients: added(
    FULL_REVIEW,
    v.array(form({ key: text(undefined, 1000), client_id: id() }), 'Lista inválida'),
  ),
  /** Leaves as they are the activities whose times the file would correct. */
  keep_stored: added(FULL_REVIEW, flag()),
  /** Counts toward the bank the hours from before a person's own. */
  bank_history: added(FULL_REVIEW, flag()),
  /** For receivables and payables that name none. By default, the one that receives invoices, or else the oldest. */
  default_account_id: added(BILLING_IMPORTS, optionalId()),
  /** In cents, for contracts with hours and a fee but no overage rate. Without it, those are refused. */
  default_overage_rate: added(BILLING_IMPORTS, optional(cents())),
  /** The preview's `imported`, `updated`, `seconds` and `amount`. If they no longer hold when its turn comes, the import fails. */
  confirmed: confirmedFigures(),
});
export type ImportSettings = v.InferOutput<typeof settings>;

const record = v.object({
  id: v.number(),
  kind,
  file_name: v.string(),
  status: keyOf(IMPORT_STATUSES),
  /** From 0 to 100. */
  progress: v.number(),
  /** Why it failed. */
  error: nullableText,
  /** Null for the command line. */
  user: v.nullable(reference),
  created_at: v.string(),
  /** A later import, made by release 0.1.0, skipped stored rows that may be this one's. Undoing cannot spare those. */
  may_be_repeated: added(FULL_REVIEW, bit),
  /** All 0 until it is done. */
  ...counts.entries,
});
export type Import = v.InferOutput<typeof record>;

const preview = v.object({
  layout: keyOf(IMPORT_LAYOUTS),
  /** Empty for a CSV. */
  sheets: v.array(v.string()),
  sheet: nullableText,
  /** The tabs that are read, `sheet` first. */
  read_sheets: added(FULL_REVIEW, v.array(v.string())),
  headers: v.array(v.string()),
  columns,
  /** The first rows as the file has them. */
  samples: v.array(v.array(v.string())),
  rows: v.number(),
  date_order: v.nullable(dateOrder),
  /** A date that reads two ways: `date_order` must then be chosen. */
  ambiguous_date: nullableText,
  /** Labels of the columns still to be mapped. */
  missing: v.array(v.string()),
  /** A date with no month or year: `month` must then be chosen. */
  incomplete_date: added(FULL_REVIEW, nullableText),
  /** Those that hold values and feed no field. */
  unused_columns: added(FULL_REVIEW, v.array(unusedColumn)),
  /** What confirming would do. Null while a question about the columns or the dates is open. */
  outcome: v.nullable(outcome),
});
export type ImportPreview = v.InferOutput<typeof preview>;

const common = { access: [...new Set(Object.values(IMPORT_ACCESS))], addition: 'imports' } as const;

const TICKET_IMPORTS = 'ticket-imports';

const removals = v.object({
  activities: v.number(),
  tickets: added(TICKET_IMPORTS, v.number()),
  contacts: v.number(),
  projects: v.number(),
  clients: v.number(),
  users: v.number(),
  contracts: added(BILLING_IMPORTS, v.number()),
  contract_prices: added(BILLING_IMPORTS, v.number()),
  transactions: added(BILLING_IMPORTS, v.number()),
});
export type Removals = v.InferOutput<typeof removals>;

export const imports = {
  list: endpoint({
    ...common,
    method: 'GET',
    path: 'imports',
    summary: 'List confirmed imports, the latest first',
    query: form(pagingFields),
    response: page(record),
  }),
  upload: endpoint({
    ...common,
    method: 'POST',
    path: 'imports',
    summary: 'Upload one CSV or XLSX file of up to 50 MB, as a draft that lasts a day',
    upload: true,
    body: form({ kind }),
    response: record,
    status: 201,
  }),
  show: endpoint({
    ...common,
    method: 'GET',
    path: 'imports/:id',
    summary: "Show an import's progress or result",
    response: record,
  }),
  preview: endpoint({
    ...common,
    method: 'POST',
    path: 'imports/:id/preview',
    summary: 'Show how a draft reads and what it would do with these settings',
    body: settings,
    response: preview,
  }),
  confirm: endpoint({
    ...common,
    method: 'POST',
    path: 'imports/:id/confirm',
    summary:
      'Queue a draft, or a failed or cancelled import, with these settings. It is stored whole or not at all',
    body: settings,
    response: record,
  }),
  cancel: endpoint({
    ...common,
    method: 'POST',
    path: 'imports/:id/cancel',
    summary: 'Stop an import that has not ended',
    response: record,
  }),
  removals: endpoint({
    ...common,
    addition: 'import-removals',
    method: 'GET',
    path: 'imports/:id/undo',
    summary: 'Count the records that undoing an import would remove now',
    response: removals,
  }),
  undo: endpoint({
    ...common,
    method: 'POST',
    path: 'imports/:id/undo',
    summary:
      'Take back what an import created or changed, keeping what another also holds. Refused if any of it has since been used or changed',
    body: form({ confirmed: confirmedFigures() }),
    response: record,
  }),
  refused: endpoint({
    ...common,
    method: 'GET',
    path: 'imports/:id/refused',
    summary:
      "The refused rows as a CSV file, with line, reason and original cells. A draft's are those of its last preview",
    response: exportedFile,
  }),
};

/** The kinds that a server takes only if it announces a capability of their own. */
export const IMPORT_CAPABILITIES: Partial<Record<ImportKind, string>> = {
  tickets: TICKET_IMPORTS,
  contracts: BILLING_IMPORTS,
  receivables: BILLING_IMPORTS,
  payables: BILLING_IMPORTS,
};
