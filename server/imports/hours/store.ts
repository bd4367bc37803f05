import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Instant } from '@shared/domain/time';
import { inBatches } from '../../db/bulk';
import { insertActivities, retimeActivities } from '../../work/ledger/bulk';
import { lockHoursOf } from '../../work/ledger/locks';
import type { Publishing } from '../planning/plan';
import type { Entry } from './entries';
import { startBankAfter, type History } from './history';
import type { Person } from './people';
import type { Stored } from './repeats';
import type { Work } from './work';

/** A row that will be stored, as a new activity or in place of the times of the one that it `corrects`. */
export interface Accepted {
  entry: Entry;
  work: Work;
  description: string;
  start: Instant;
  corrects?: Stored;
}

export interface PersonPlan {
  person: Person;
  /** By start. */
  accepted: Accepted[];
  repeats: Map<Entry, Stored>;
  /** Null where the bank stays as it is. */
  history: History | null;
}

const newActivity = (
  scope: Publishing,
  { entry, work: { owner, onTicket, type_id }, description, start }: Accepted,
) => ({
  created_at: scope.now,
  updated_at: scope.now,
  project_id: onTicket ? null : owner?.id,
  ticket_id: onTicket ? owner?.id : null,
  client_id: owner?.client?.id ?? null,
  type_id,
  description,
  mode: 'manual' as const,
  billable: Number(entry.billable ?? true),
  started_at: start,
  ended_at: start + entry.seconds,
  placed: Number(entry.untimed),
  import_id: scope.importId,
  import_key: entry.key,
});

/** In order of time and a batch at once, so that slicing never looks past the batch. */
export async function storeHours(scope: Publishing, plans: PersonPlan[]): Promise<void> {
  let done = 0;
  for (const { person, accepted, repeats, history } of plans) {
    for (const [{ key }, { id, import_id }] of repeats) if (import_id) scope.hold('activities', id, key);
    if (accepted.length === 0) continue;
    const lock = await lockHoursOf(scope, person.id);
    if (history) await startBankAfter(scope, person.id, history);
    for (const batch of inBatches(accepted)) {
      const corrections = batch.flatMap(({ entry, start, corrects }) =>
        corrects
          ? [
              {
                key: entry.key,
                before: corrects,
                after: { started_at: start, ended_at: start + entry.seconds, placed: Number(entry.untimed) },
              },
            ]
          : [],
      );
      for (const { key, before, after } of corrections) {
        scope.hold('activities', before.id, key, {
          started_at: [before.started_at, after.started_at],
          ended_at: [before.ended_at, after.ended_at],
          placed: [before.placed, after.placed],
        });
      }
      await retimeActivities(scope, lock, corrections);
      const fresh = batch.filter(({ corrects }) => !corrects);
      await insertActivities(
        scope,
        lock,
        fresh.map((row) => newActivity(scope, row)),
      );
      scope.report((done += batch.length));
      await nextTurn();
    }
  }
}
