// Every write to an expense goes through here.
import type { Body } from '@shared/api/core/endpoint';
import { AMOUNT_REQUIRED, DISTANCE_REQUIRED, type expenses } from '@shared/api/work/expenses';
import { mileageAmount } from '@shared/domain/mileage';
import { toScaled } from '@shared/domain/money';
import { deleteWithFiles } from '../../core/files';
import {
  findRecord,
  insertRecord,
  linkedIds,
  lockRecord,
  missingReference,
  updateRecord,
  type Row,
} from '../../core/records';
import { conflict, forbidden, found, invalid } from '../../core/refusals';
import { can, type Scope, type SignedInScope } from '../../core/scope';
import { INVOICED } from '../ledger/invoiced';
import { survivorOf } from '../ledger/survivor';
import { RECEIPTS, receipts } from './receipts';

type ExpenseRow = Row<'expenses'>;
type Sent = Body<typeof expenses.update>;
type Price = Pick<ExpenseRow, 'amount' | 'distance' | 'fare'>;
type Filing = Pick<ExpenseRow, 'project_id' | 'ticket_id' | 'activity_id'>;

/** Every change that a user asks of a stored expense starts here. */
async function lockExpense(scope: Scope, id: number): Promise<ExpenseRow> {
  const expense = await lockRecord(scope, 'expenses', id);
  if (expense.reimbursement_id) {
    throw conflict('Esta despesa está em um reembolso. Para alterá-la, o financeiro precisa desfazê-lo.');
  }
  return expense;
}

/** What an invoice passed on stays as the client was billed for it. Its receipts and its reimbursement may still change. */
export async function assertNotPassedOn(scope: Scope, { invoice_id }: ExpenseRow): Promise<void> {
  if (!invoice_id) return;
  const { number } = found(await findRecord(scope, 'invoices', invoice_id));
  throw conflict(
    `Esta despesa está na fatura nº ${number}. Para alterá-la, o financeiro precisa cancelá-la.`,
    INVOICED,
  );
}

/** An expense keeps its fare, or its lack of one, for as long as it keeps its type. */
async function fareOf(scope: Scope, typeId: number | undefined, stored?: ExpenseRow): Promise<number | null> {
  if (stored && (typeId ?? stored.type_id) === stored.type_id) return stored.fare;
  const type = await findRecord(scope, 'expense_types', typeId ?? 0);
  if (!type) throw missingReference('type_id');
  if (!type.active) throw invalid('type_id', 'Este tipo de despesa está inativo. Escolha outro.');
  return type.fare;
}

async function priceOf(scope: Scope, sent: Sent, stored?: ExpenseRow): Promise<Price> {
  const fare = await fareOf(scope, sent.type_id, stored);
  const [required, typed, kept] = fare
    ? [DISTANCE_REQUIRED, sent.kilometers, stored?.distance]
    : [AMOUNT_REQUIRED, sent.amount, stored?.fare ? null : stored?.amount];
  const figure = typed === undefined ? kept : toScaled(typed ?? 0, 2);
  if (!figure) throw invalid(required.field, required.message, 'required');
  return fare
    ? { amount: mileageAmount(figure, fare), distance: figure, fare }
    : { amount: figure, distance: null, fare };
}

/** Holds the activity, so that it cannot move before this expense is there to follow it. */
async function fileUnderActivity(scope: SignedInScope, id: number): Promise<Filing> {
  const activity = await scope.db
    .selectFrom('activities')
    .select(['user_id', 'project_id', 'ticket_id'])
    .where('id', '=', id)
    .forShare()
    .executeTakeFirst();
  if (!activity) throw missingReference('activity_id');
  if (activity.user_id !== scope.actor.id && !can(scope, 'activities.all')) throw forbidden();
  return { activity_id: id, project_id: activity.project_id, ticket_id: activity.ticket_id };
}

/** An activity decides for its expenses. Otherwise sending a project replaces the ticket, and the reverse. */
async function fileUnder(scope: SignedInScope, sent: Sent, stored?: Filing): Promise<Partial<Filing>> {
  const activityId = sent.activity_id === undefined ? stored?.activity_id : sent.activity_id;
  if (activityId) return activityId === stored?.activity_id ? {} : fileUnderActivity(scope, activityId);
  const { project_id, ticket_id } = sent;
  if (project_id && ticket_id) throw invalid('project_id', 'Escolha um projeto ou um ticket, não os dois');
  if (ticket_id && ticket_id !== stored?.ticket_id) {
    if (!can(scope, 'tickets.show')) throw forbidden();
    return { activity_id: null, project_id: null, ticket_id: await survivorOf(scope, ticket_id) };
  }
  return {
    activity_id: null,
    project_id: ticket_id ? null : project_id,
    ticket_id: project_id ? null : ticket_id,
  };
}

export async function createExpense(
  scope: SignedInScope,
  sent: Body<typeof expenses.create>,
): Promise<ExpenseRow> {
  const { type_id, center_id, description, date: day, refundable } = sent;
  const derived = {
    user_id: scope.actor.id,
    ...(await priceOf(scope, sent)),
    ...(await fileUnder(scope, sent)),
  };
  return insertRecord(scope, 'expenses', { type_id, center_id, description, day, refundable, ...derived });
}

export async function updateExpense(scope: SignedInScope, id: number, sent: Sent): Promise<void> {
  const stored = await lockExpense(scope, id);
  await assertNotPassedOn(scope, stored);
  const { type_id, center_id, description, date: day, refundable } = sent;
  const derived = { ...(await priceOf(scope, sent, stored)), ...(await fileUnder(scope, sent, stored)) };
  await updateRecord(scope, 'expenses', id, {
    type_id,
    center_id,
    description,
    day,
    refundable,
    ...derived,
    return_reason: null,
  });
}

export async function deleteExpense(scope: Scope, id: number): Promise<void> {
  await assertNotPassedOn(scope, await lockExpense(scope, id));
  await deleteWithFiles(scope, 'expenses', id, await linkedIds(scope, RECEIPTS, id));
}

export async function addReceipts(scope: Scope, id: number, files: { id: number }[]): Promise<void> {
  await lockExpense(scope, id);
  await receipts.attachFiles(scope, id, files);
  await updateRecord(scope, 'expenses', id, { return_reason: null });
}

export async function removeReceipt(scope: Scope, id: number, fileId: number): Promise<void> {
  await lockExpense(scope, id);
  await receipts.detachFile(scope, id, fileId);
}

export async function returnExpense(scope: Scope, id: number, reason: string): Promise<void> {
  const { refundable } = await lockExpense(scope, id);
  if (!refundable) throw conflict('Esta despesa não é reembolsável.');
  await updateRecord(scope, 'expenses', id, { return_reason: reason });
}

export async function resubmitExpense(scope: Scope, id: number): Promise<void> {
  await lockExpense(scope, id);
  await updateRecord(scope, 'expenses', id, { return_reason: null });
}

/** Takes expenses off a reimbursement or an invoice. Once neither holds one, it catches up with its activity, which may have moved. */
export async function releaseExpenses(
  scope: Scope,
  holder: 'reimbursement_id' | 'invoice_id',
  holderId: number,
): Promise<void> {
  const own = await scope.db
    .selectFrom('expenses')
    .leftJoin('activities', 'activities.id', 'expenses.activity_id')
    .select(['expenses.id', 'expenses.activity_id', 'activities.project_id', 'activities.ticket_id'])
    .where(holder, '=', holderId)
    .orderBy('expenses.id')
    .execute();
  for (const { id, activity_id, ...filing } of own) {
    const { reimbursement_id, invoice_id } = await updateRecord(scope, 'expenses', id, { [holder]: null });
    if (activity_id && !reimbursement_id && !invoice_id) await updateRecord(scope, 'expenses', id, filing);
  }
}

/** Takes an activity's expenses along to its new project or ticket. Reimbursed and invoiced ones stay as they are. */
export async function moveExpenses(
  scope: Scope,
  { id, project_id, ticket_id }: Row<'activities'>,
): Promise<void> {
  const own = await scope.db
    .selectFrom('expenses')
    .select('id')
    .where('activity_id', '=', id)
    .where('reimbursement_id', 'is', null)
    .where('invoice_id', 'is', null)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  for (const expense of own) await updateRecord(scope, 'expenses', expense.id, { project_id, ticket_id });
}
