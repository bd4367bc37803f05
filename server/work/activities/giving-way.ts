// Ends an overlap by cutting the shared time out of an activity. Only time that another activity holds is ever cut.
import { freeTime } from '@shared/domain/free-time';
import type { Interval } from '@shared/domain/time';
import { insertRecord } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import { reslice } from '../ledger/slices';
import { lockOwnActivity } from './access';
import { updateActivity, type LockedActivity } from './changes';

/** The parts of the period that the person's finished activities cover, leaving out those that give way. */
async function heldByOthers(
  { db }: Scope,
  userId: number,
  period: Interval,
  ids: number[],
): Promise<Interval[]> {
  const others = await db
    .selectFrom('activities')
    .select(['started_at as start', 'ended_at as end'])
    .where('user_id', '=', userId)
    .where('id', 'not in', ids)
    .where('started_at', '<', period.end)
    .where('ended_at', '>', period.start)
    .$narrowType<{ end: number }>()
    .execute();
  return freeTime(period, freeTime(period, others));
}

/** Stores a part that was cut from an activity as another one. */
export async function addPiece(
  scope: Scope,
  whole: LockedActivity,
  { start, end }: Interval,
  uuid?: string,
): Promise<void> {
  const { user_id, project_id, ticket_id, client_id, type_id, description, mode, billable, placed } = whole;
  const work = { user_id, project_id, ticket_id, client_id, type_id, description, mode, billable, placed };
  const piece = await insertRecord(scope, 'activities', { ...work, uuid, started_at: start, ended_at: end });
  const choices = await scope.db
    .selectFrom('contract_choices')
    .selectAll()
    .where('activity_id', '=', whole.id)
    .execute();
  if (choices.length > 0)
    await scope.db
      .insertInto('contract_choices')
      .values(choices.map((choice) => ({ ...choice, activity_id: piece.id })))
      .execute();
  await reslice(scope, whole.lock, [piece]);
}

export async function giveWay(scope: SignedInScope, ids: number[], period: Interval): Promise<void> {
  for (const id of new Set(ids)) {
    const activity = await lockOwnActivity(scope, id);
    const { user_id, description, started_at, ended_at, placed } = activity;
    const whole = { start: started_at, end: ended_at ?? Infinity };
    const pieces = freeTime(whole, await heldByOthers(scope, user_id, period, ids));
    // A timer goes on running as its last piece.
    const kept = ended_at === null ? pieces.pop() : pieces.shift();
    if (!kept) throw conflict(`Nada restaria de “${description}”. Se ela não vale mais, remova-a.`);
    if (kept.start === whole.start && kept.end === whole.end)
      throw conflict(`Nenhuma outra atividade gravada ocupa esse horário de “${description}”.`);
    await updateActivity(scope, activity, {
      started_at: kept.start,
      ...(ended_at !== null && { ended_at: kept.end }),
      placed,
    });
    for (const piece of pieces) await addPiece(scope, activity, piece);
  }
}
