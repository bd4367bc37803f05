import { earlyExpectedDate, isHandedOver } from '@shared/api/sales/opportunities';
import { dayOf } from '@shared/domain/time';
import { deleteWithFiles } from '../../core/files';
import { insertRecord, lockRecord, updateRecord, type NewRecord, type Row } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { registerContact } from '../prospects/contact';
import { withPlanner } from '../prospects/steps';

type OpportunityRow = Row<'opportunities'>;

export const OF_OPPORTUNITY = {
  table: 'opportunities',
  column: 'opportunity_id',
  param: 'opportunityId',
} as const;

const CONTACT_COLUMNS = ['client_id', 'contact_name', 'contact_email', 'contact_phone'] as const;

function assertDates({ zone }: Scope, { opened_at, expected_date }: OpportunityRow): void {
  const fault = earlyExpectedDate(dayOf(opened_at, zone), expected_date);
  if (fault) throw invalid(fault.field, fault.message);
}

async function logStatus(
  scope: Scope,
  { id: opportunity_id, current_status_id: status_id }: OpportunityRow,
): Promise<void> {
  await insertRecord(scope, 'opportunity_status_logs', {
    opportunity_id,
    status_id,
    user_id: scope.actor?.id,
  });
}

export async function createOpportunity(scope: Scope, fields: NewRecord<'opportunities'>): Promise<number> {
  const opportunity = await insertRecord(scope, 'opportunities', withPlanner(scope, fields));
  assertDates(scope, opportunity);
  await logStatus(scope, opportunity);
  await registerContact(scope, opportunity);
  return opportunity.id;
}

export async function updateOpportunity(
  scope: Scope,
  id: number,
  fields: Partial<NewRecord<'opportunities'>>,
): Promise<void> {
  const before = await lockRecord(scope, 'opportunities', id);
  if (before.manager_id && fields.manager_id === null)
    throw invalid('manager_id', 'Gerente é requerido', 'required');
  const after = await updateRecord(scope, 'opportunities', id, withPlanner(scope, fields, before));
  assertDates(scope, after);
  if (after.current_status_id !== before.current_status_id) await logStatus(scope, after);
  if (CONTACT_COLUMNS.some((column) => after[column] !== before[column])) await registerContact(scope, after);
}

/** One that became a sale, a contract or a project stays. */
export async function deleteOpportunity(scope: Scope, id: number): Promise<void> {
  if (isHandedOver(await lockRecord(scope, 'opportunities', id)))
    throw conflict('Esta oportunidade virou contrato ou projeto, e não pode ser removida.');
  const filesIn = (table: 'proposals' | 'mappings') =>
    scope.db.selectFrom(table).select('file_id').where('opportunity_id', '=', id);
  const files = await filesIn('proposals').unionAll(filesIn('mappings')).execute();
  const fileIds = files.map(({ file_id }) => file_id);
  await deleteWithFiles(scope, 'opportunities', id, fileIds);
}
