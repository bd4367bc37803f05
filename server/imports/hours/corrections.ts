// A row that is a stored activity's work at other times corrects it, and is never stored beside it.
import { dayOf } from '@shared/domain/time';
import { eachInTurns, nameKey } from '../planning/plan';
import type { Entry } from './entries';
import type { Stored } from './repeats';

export interface Corrections {
  corrected: Map<Entry, Stored>;
  /** Rows that cover several stored activities, so that no one correction would do. */
  tangled: Set<Entry>;
}

/** `free` are the activities that no row repeats, and `workOf` names a row's work as `workKey` does. */
export async function findCorrections(
  entries: Entry[],
  free: Stored[],
  workOf: (entry: Entry) => string,
  zone: string,
): Promise<Corrections> {
  const corrected = new Map<Entry, Stored>();
  const tangled = new Set<Entry>();
  if (free.length === 0 || entries.length === 0) return { corrected, tangled };
  const groups = Map.groupBy(
    free,
    (activity) => `${dayOf(activity.started_at, zone)} ${workKey(activity, activity.description)}`,
  );
  const near = new Map<Entry, Stored[]>();
  await eachInTurns(entries, (entry) => {
    const group = groups.get(`${dayOf(entry.start, zone)} ${workOf(entry)}`);
    if (group) near.set(entry, group);
  });

  const overlaps = ({ start, seconds, untimed }: Entry, activity: Stored): boolean =>
    !untimed && start < activity.ended_at && activity.started_at < start + seconds;
  const tests: (typeof overlaps)[] = [
    ({ start, untimed }, activity) => !untimed && start === activity.started_at,
    overlaps,
    // With no start to go by, only an imported activity can be an earlier version of the row.
    ({ untimed }, activity) => untimed && activity.import_id !== null,
  ];
  for (const fits of tests) {
    for (const [entry, group] of near) {
      const index = corrected.has(entry) ? -1 : group.findIndex((activity) => fits(entry, activity));
      if (index >= 0) for (const activity of group.splice(index, 1)) corrected.set(entry, activity);
    }
  }
  for (const [entry, group] of near)
    if (group.some((activity) => overlaps(entry, activity))) tangled.add(entry);
  return { corrected, tangled };
}

export const workKey = (
  { project_id, ticket_id }: Partial<Pick<Stored, 'project_id' | 'ticket_id'>>,
  description: string,
): string => `${ticket_id ? `#${ticket_id}` : project_id} ${nameKey(description)}`;
