import type { Body } from '@shared/api/core/endpoint';
import { TICKET_STATUS, type tickets } from '@shared/api/support/tickets';
import { deleteWithFiles } from '../../core/files';
import { findRecord, insertRecord, missingReference, updateRecord, type Row } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { moveHours } from '../../work/ledger/moving';
import { contractToKeep } from '../../work/ledger/charging';
import { refreshDeadlines, startDeadlines } from '../sla/deadlines';
import { isClientUser, type LockedTicket } from './access';
import { setMainAssignments } from './assignment-changes';
import { dropOtherClientsCopies } from './people/copy-changes';
import { noticeClosed, noticeOpened, noticeUnassigned } from './notices/changes';
import { indexTicket } from './search';

type TicketRow = Row<'tickets'>;

/** The requester is mailed the ticket's replies, so it must not be someone of another client. */
async function assertRequester(
  scope: Scope,
  { user_id, client_id }: Pick<TicketRow, 'user_id' | 'client_id'>,
): Promise<void> {
  const user = await findRecord(scope, 'users', user_id);
  if (!user) throw missingReference('user_id');
  if (user.client_id !== null && user.client_id !== client_id) {
    throw invalid('user_id', 'O solicitante pertence a outro cliente');
  }
}

export async function logStatus(scope: Scope, { id: ticket_id, status_id }: TicketRow): Promise<void> {
  await insertRecord(scope, 'ticket_status_logs', { ticket_id, status_id, user_id: scope.actor?.id });
}

/** The description has been through `cleanHtml`. `acknowledge` tells the requester by e-mail. */
export async function createTicket(
  scope: Scope,
  { assignee_id, team_id, ...fields }: Body<typeof tickets.create> & { original_id?: number },
  { acknowledge = true } = {},
): Promise<LockedTicket> {
  await assertRequester(scope, fields);
  const ticket = await insertRecord(scope, 'tickets', {
    ...fields,
    contract_id: await contractToKeep(scope, fields),
  });
  await logStatus(scope, ticket);
  await startDeadlines(scope, ticket);
  await indexTicket(scope, ticket);
  if (acknowledge) await noticeOpened(scope, ticket);
  await setMainAssignments(scope, ticket, { assignee_id, team_id });
  if (isClientUser(scope)) await noticeUnassigned(scope, ticket);
  return ticket;
}

export async function updateTicket(
  scope: Scope,
  before: LockedTicket,
  { assignee_id, team_id, confirmed, ...fields }: Body<typeof tickets.update>,
): Promise<LockedTicket> {
  const contract_id = await contractToKeep(scope, fields, before);
  const after = await updateRecord(scope, 'tickets', before.id, { ...fields, contract_id });
  const changed = (...columns: (keyof TicketRow)[]): boolean =>
    columns.some((name) => after[name] !== before[name]);
  if (changed('user_id', 'client_id')) await assertRequester(scope, after);
  if (changed('client_id')) await dropOtherClientsCopies(scope, after);
  if (changed('status_id')) await logStatus(scope, after);
  if (changed('title', 'description')) await indexTicket(scope, after);
  if (changed('client_id', 'product_id', 'contract_id'))
    await moveHours(scope, 'ticket_id', before, after, confirmed);
  if (changed('status_id', 'priority_id', 'client_id', 'product_id', 'contract_id'))
    await refreshDeadlines(scope, [after.id]);
  await setMainAssignments(scope, after, { assignee_id, team_id });
  if (changed('status_id') && after.status_id === TICKET_STATUS.closed) await noticeClosed(scope, after);
  return after;
}

/** One with hours or expenses stays. */
export async function deleteTicket(scope: Scope, id: number): Promise<void> {
  const files = await scope.db
    .selectFrom('ticket_files')
    .select('file_id')
    .where('ticket_id', '=', id)
    .execute();
  const fileIds = files.map(({ file_id }) => file_id);
  await deleteWithFiles(scope, 'tickets', id, fileIds);
}
