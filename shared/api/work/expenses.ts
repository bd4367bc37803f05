// Money here is decimal reais, and distances are decimal kilometres.
import * as v from 'valibot';
import { added, BASELINE } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import {
  day,
  decimal,
  flag,
  form,
  id,
  optional,
  optionalId,
  periodBound,
  text,
  type FieldFault,
} from '../core/fields';
import { listQuery, page } from '../core/lists';
import { lookupEndpoint } from '../core/lookup-endpoint';
import { done, lookup, nullableNumber, nullableText, reference, stamps } from '../core/replies';
import { storedFile } from '../platform/files';
import { hoursGroup } from './hours-reports';

const MOST_REAIS = 9_999_999;
const MOST_KILOMETERS = 99_999;

export const expense = v.object({
  id: v.number(),
  description: v.string(),
  date: v.string(),
  amount: v.number(),
  refundable: v.boolean(),
  /** The specification has both spellings. */
  kilometers: nullableNumber,
  kilometer: nullableNumber,
  /** The type's, when the expense was recorded. */
  kilometer_fare: nullableNumber,
  type_id: v.number(),
  type: reference,
  center_id: v.number(),
  expense_center_abbrev: v.string(),
  user_id: v.number(),
  user: reference,
  client: v.nullable(reference),
  project_id: nullableNumber,
  project: v.nullable(reference),
  ticket_id: nullableNumber,
  ticket: v.nullable(v.object({ id: v.number(), title: v.string() })),
  activity_id: nullableNumber,
  activity: v.nullable(v.object({ id: v.number(), description: v.string() })),
  /** The payable that pays it back. With one, the expense cannot change. */
  reimbursement: added('transactions', v.nullable(v.object({ id: v.number(), paid: v.boolean() }))),
  /** The invoice that passed it on to its client. With one, only its receipts can change. */
  invoice_number: added('billing', nullableNumber),
  /** Why finance sent it back to its owner. */
  return_reason: added('transactions', nullableText),
  attachments: added('expense-receipts', v.array(storedFile)),
  ...stamps,
});
export type Expense = v.InferOutput<typeof expense>;

/** What the expense was for: its ticket, or else its project. */
export const workName = ({ ticket, project }: Expense): string | undefined =>
  ticket ? `#${ticket.id} - ${ticket.title}` : project?.name;

const SHORT_DESCRIPTION = 'Descrição é requerido (Mínimo 4 caracteres)';

export const AMOUNT_REQUIRED: FieldFault = { field: 'amount', message: 'Valor é requerido' };
export const DISTANCE_REQUIRED: FieldFault = { field: 'kilometers', message: 'Distância é requerido' };

export const expenseForm = form({
  type_id: id('Tipo é requerido'),
  center_id: id('Centro de custo é requerido'),
  description: v.pipe(text(SHORT_DESCRIPTION), v.minLength(4, SHORT_DESCRIPTION)),
  date: day('Data é requerido'),
  /** A type with a fare needs `kilometers`, and any other `amount`. The one not needed is ignored. */
  amount: optional(decimal(AMOUNT_REQUIRED.message, MOST_REAIS)),
  kilometers: optional(decimal(DISTANCE_REQUIRED.message, MOST_KILOMETERS)),
  refundable: v.optional(flag()),
  project_id: optionalId(),
  ticket_id: optionalId(),
  /** Gives the expense the activity's project or ticket. */
  activity_id: optionalId(),
});

const expenseFilters = {
  timestamp_start: optional(periodBound()),
  timestamp_end: optional(periodBound()),
  client_id: optionalId(),
  project_id: optionalId(),
  ticket_id: optionalId(),
  activity_id: optionalId(),
  type_id: optionalId(),
  user_id: optionalId(),
  team_id: optionalId(),
  /** The expenses of a report's row with no client, project or team. */
  without: added(BASELINE, v.picklist(['client', 'project', 'team'], 'Use client, project ou team')),
};

/** `filter.id` is null for the expenses with no client, project or team. */
const reportRow = v.object({
  filter: v.object({ id: nullableNumber, name: v.string() }),
  result: v.tuple([v.object({ expenses_count: v.number(), amount: v.number() })]),
});
export type ExpenseReportRow = v.InferOutput<typeof reportRow>;

const usual = crud({
  path: 'expenses',
  noun: 'expenses',
  access: 'expenses',
  record: expense,
  form: expenseForm,
  query: listQuery(
    ['date', 'description', 'type', 'user', 'client', 'project', 'center', 'refundable', 'amount', 'id'],
    expenseFilters,
  ),
  exports: ['xlsx', 'pdf', 'csv'],
});

export const expenses = {
  ...usual,
  list: endpoint({
    ...usual.list,
    access: ['expenses.index', 'expenses.permissions'],
    response: v.object({
      ...page(expense).entries,
      totals: added(BASELINE, v.object({ amount: v.number(), refundable: v.number() })),
    }),
  }),
  report: endpoint({
    method: 'POST',
    path: 'expenses/report',
    summary:
      'Add expenses up by client, project, type, team or user, largest first. A person in two teams is in both',
    access: ['expenses.index', 'expense.me'],
    writes: false,
    body: form({ group: hoursGroup, ...expenseFilters }),
    exports: ['csv'],
    response: v.array(reportRow),
  }),
  centers: lookupEndpoint(
    'expense-centers',
    'cost centres',
    v.object({ ...lookup.entries, abbrev: v.string() }),
  ),
  attach: endpoint({
    method: 'POST',
    path: 'expenses/:id/attachments',
    summary: 'Attach receipts to an expense',
    access: 'expenses.update',
    addition: 'expense-receipts',
    upload: true,
    response: expense,
    status: 201,
  }),
  detach: endpoint({
    method: 'DELETE',
    path: 'expenses/:id/attachments/:fileId',
    summary: "Remove one of an expense's receipts",
    access: 'expenses.update',
    addition: 'expense-receipts',
    response: done,
  }),
};
