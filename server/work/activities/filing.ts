// What an activity's hours are filed under: a project and a type, or a ticket, and that one's client; or nothing yet.
import { workFaults } from '@shared/api/work/activities';
import { TICKET_TYPE_ID, UNCLASSIFIED_TYPE } from '@shared/api/work/activity-types';
import { missingReference, type Row } from '../../core/records';
import { forbidden, invalid, InvalidInput } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';
import { survivorOf } from '../ledger/survivor';

export type Filing = Pick<Row<'activities'>, 'project_id' | 'ticket_id' | 'type_id' | 'client_id'>;
export type SentWork = Partial<Record<'project_id' | 'ticket_id' | 'type_id', number | null>>;

/** Holds the owner, so that its client cannot change before these hours are there to follow it. */
export async function clientOf(scope: Scope, { ticket_id, project_id }: SentWork): Promise<number | null> {
  if (ticket_id && scope.actor && !can(scope, 'tickets.show')) throw forbidden();
  const owner = await scope.db
    .selectFrom(ticket_id ? 'tickets' : 'projects')
    .select('client_id')
    .where('id', '=', ticket_id ?? project_id ?? 0)
    .forShare()
    .executeTakeFirst();
  if (!owner) throw missingReference(ticket_id ? 'ticket_id' : 'project_id');
  return owner.client_id;
}

async function assertTakesHours({ db }: Scope, projectId: number): Promise<void> {
  const refusing = await db
    .selectFrom('projects')
    .innerJoin('project_statuses as statuses', 'statuses.id', 'projects.status_id')
    .select(['projects.name', 'statuses.name as status'])
    .where('projects.id', '=', projectId)
    .where('statuses.refuses_hours', '=', 1)
    .executeTakeFirst();
  if (refusing)
    throw invalid(
      'project_id',
      `O projeto “${refusing.name}” está no estado ${refusing.status}, que não recebe horas.`,
    );
}

/** Sending a project takes an activity off its ticket, and sending a ticket takes it off its project. */
export async function fileUnder(scope: Scope, sent: SentWork, stored?: Filing): Promise<Filing> {
  const kept = (name: 'project_id' | 'ticket_id', rival: number | null | undefined): number | null =>
    sent[name] !== undefined || rival ? (sent[name] ?? null) : (stored?.[name] ?? null);
  const work = {
    project_id: kept('project_id', sent.ticket_id),
    ticket_id: kept('ticket_id', sent.project_id),
    type_id: sent.type_id ?? (stored?.ticket_id ? null : stored?.type_id),
  };
  const faults = workFaults(work);
  if (faults.length > 0)
    throw new InvalidInput(faults.map((fault) => ({ ...fault, validation: 'required' })));
  if (!work.project_id && !work.ticket_id) return { ...work, type_id: UNCLASSIFIED_TYPE.id, client_id: null };
  const stays = stored?.project_id === work.project_id && stored.ticket_id === work.ticket_id;
  if (!stays && work.project_id) await assertTakesHours(scope, work.project_id);
  if (!stays && work.ticket_id) work.ticket_id = await survivorOf(scope, work.ticket_id);
  return {
    ...work,
    type_id: work.ticket_id || !work.type_id ? TICKET_TYPE_ID : work.type_id,
    client_id: stays ? stored.client_id : await clientOf(scope, work),
  };
}
