// A project's or a ticket's hours follow it to its new client and contract. Frozen hours stay as they are.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Figures } from '@shared/api/core/saving';
import type { ClientMove } from '@shared/api/work/client-move';
import { formatDuration } from '@shared/domain/duration';
import { idsOf, sumOf } from '@shared/domain/rows';
import { dayOf } from '@shared/domain/time';
import { assertConfirmed } from '../../core/confirmed';
import { findRecord, missingReference, type Row } from '../../core/records';
import { refusal } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';
import { inBatches } from '../../db/bulk';
import { countRows, isAmong } from '../../db/lists';
import { chargeHours } from './charging';
import { IS_OPEN, loadFrozenOf } from './frozen';
import { loadFreezingInvoices } from './invoiced';
import { lockAllHours } from './locks';

type Owner = 'project_id' | 'ticket_id';
type Activity = Pick<Row<'activities'>, 'id' | 'user_id' | 'started_at' | 'ended_at'>;

const NEEDS_ALL_HOURS =
  'Há horas de outras pessoas aqui, e elas mudariam de cliente. Peça a mudança a quem pode alterar as horas de todos.';

const secondsOf = (activities: Activity[]): number =>
  sumOf(activities, ({ started_at, ended_at }) => (ended_at ?? started_at) - started_at);

const slicesOf = (owner: Owner, id: number, which = sql`1 = 1`): RawBuilder<SqlBool> =>
  sql`activity_id in (select id from activities where ${sql.ref(owner)} = ${id} and ${which})`;

async function hoursOf(
  scope: Scope,
  owner: Owner,
  id: number,
): Promise<Record<'open' | 'frozen', Activity[]>> {
  const activities = await scope.db
    .selectFrom('activities')
    .select(['id', 'user_id', 'started_at', 'ended_at'])
    .where(owner, '=', id)
    .execute();
  const { isFrozen } = await loadFrozenOf(scope, activities);
  const invoiced = await loadFreezingInvoices(scope, slicesOf(owner, id));
  const { open = [], frozen = [] } = Object.groupBy(activities, (row) =>
    invoiced.has(row.id) || isFrozen(row.user_id, dayOf(row.started_at, scope.zone)) ? 'frozen' : 'open',
  );
  return { open, frozen };
}

function assertMayMove(scope: Scope, moving: { user_id: number }[]): void {
  const { actor } = scope;
  if (actor && !can(scope, 'activities.all') && moving.some(({ user_id }) => user_id !== actor.id))
    throw refusal(403, 'FORBIDDEN', NEEDS_ALL_HOURS);
}

/** It is refused as the move itself would be. */
export async function previewMove(
  scope: Scope,
  owner: Owner,
  id: number,
  clientId: number,
): Promise<Pick<ClientMove, 'client' | 'seconds' | 'frozen_seconds' | 'expenses'>> {
  const client = await findRecord(scope, 'clients', clientId);
  if (!client) throw missingReference('client_id');
  const { open, frozen } = await hoursOf(scope, owner, id);
  assertMayMove(scope, open);
  return {
    client: client.name,
    seconds: secondsOf(open),
    frozen_seconds: secondsOf(frozen),
    expenses: await countRows(
      scope.db.selectFrom('expenses').select('id').where(owner, '=', id).where('invoice_id', 'is', null),
    ),
  };
}

/** `confirmed` holds the `seconds` that `previewMove` showed. */
export async function moveHours(
  scope: Scope,
  owner: Owner,
  before: Row<'projects' | 'tickets'>,
  { id, client_id }: Row<'projects' | 'tickets'>,
  confirmed?: Figures,
): Promise<void> {
  const { db } = scope;
  const locks = await lockAllHours(scope);
  const { open } = await hoursOf(scope, owner, id);
  if (client_id !== before.client_id) {
    assertMayMove(scope, open);
    assertConfirmed(confirmed, [
      {
        name: 'seconds',
        label: 'Horas que mudam de cliente',
        value: secondsOf(open),
        format: formatDuration,
      },
    ]);
  }
  for (const batch of inBatches(idsOf(open))) {
    await db.updateTable('activities').set({ client_id }).where(isAmong('id', batch)).execute();
    await db.updateTable('activity_slices').set({ client_id }).where(isAmong('activity_id', batch)).execute();
  }
  await chargeHours(
    scope,
    locks,
    slicesOf(owner, id, sql`coalesce(activities.client_id, 0) = ${client_id ?? 0}`),
  );
}

/** Which of a duplicate ticket's activities would pass to another of its client, and which would stay. */
export async function splitTicketHours(
  scope: Scope,
  duplicateId: number,
): Promise<Record<'moving' | 'staying', number[]>> {
  const { open, frozen } = await hoursOf(scope, 'ticket_id', duplicateId);
  return { moving: idsOf(open), staying: idsOf(frozen) };
}

/** Refiles a duplicate ticket's open hours, running timers included, and charges them as the other's. Returns those that stay. */
export async function mergeTicketHours(scope: Scope, duplicateId: number, keptId: number): Promise<number[]> {
  const { db } = scope;
  const locks = await lockAllHours(scope);
  const { moving, staying } = await splitTicketHours(scope, duplicateId);
  const filing = { ticket_id: keptId };
  for (const batch of inBatches(moving)) {
    await db.updateTable('activities').set(filing).where(isAmong('id', batch)).execute();
    await db.updateTable('activity_slices').set(filing).where(isAmong('activity_id', batch)).execute();
    await chargeHours(scope, locks, isAmong('activity_id', batch));
  }
  return staying;
}

/** The two are one client, so frozen hours take its id too. They keep their figures and their contract. */
export async function mergeHours(scope: Scope, duplicateId: number, keptId: number): Promise<void> {
  const { db } = scope;
  const locks = await lockAllHours(scope);
  const people = db
    .selectFrom('activity_slices')
    .select('user_id')
    .distinct()
    .where('client_id', '=', duplicateId);
  assertMayMove(scope, await people.execute());
  await db
    .updateTable('activity_slices')
    .set({ client_id: keptId })
    .where('client_id', '=', duplicateId)
    .execute();
  await chargeHours(scope, locks, sql`activity_slices.client_id = ${keptId} and ${IS_OPEN}`);
}
