// Which of a person's rows are stored already. Each activity answers for one row, so twins in a file both count.
import { dayOf, type Instant } from '@shared/domain/time';
import type { Row } from '../../core/records';
import { eachInTurns, nameKey } from '../planning/plan';
import type { Entry } from './entries';
import type { Work } from './work';

export type Stored = Pick<
  Row<'activities'>,
  'started_at' | 'description' | 'project_id' | 'ticket_id' | 'import_key'
> & { ended_at: Instant };

export async function withoutRepeats(
  entries: Entry[],
  stored: Stored[],
  workOf: (entry: Entry) => Work,
  zone: string,
): Promise<Entry[]> {
  const free = new Set(stored);
  let rest = entries;

  /** Pairs rows and activities that have the same key, and that `fits`. */
  async function pair(
    storedKey: (activity: Stored) => unknown,
    entryKey: (entry: Entry) => unknown,
    fits: (entry: Entry, activity: Stored) => boolean,
  ): Promise<void> {
    if (free.size === 0 || rest.length === 0) return;
    const groups = Map.groupBy(free, storedKey);
    const unpaired: Entry[] = [];
    await eachInTurns(rest, (entry) => {
      const group = groups.get(entryKey(entry)) ?? [];
      const index = group.findLastIndex((activity) => fits(entry, activity));
      if (index < 0) unpaired.push(entry);
      else for (const activity of group.splice(index, 1)) free.delete(activity);
    });
    rest = unpaired;
  }

  const sameText = ({ description }: Entry, activity: Stored): boolean =>
    !description || nameKey(description) === nameKey(activity.description);
  const sameOwner = (entry: Entry, { project_id, ticket_id }: Stored): boolean => {
    const { owner, onTicket } = workOf(entry);
    return owner?.id === (onTicket ? ticket_id : project_id);
  };
  const same = (entry: Entry, activity: Stored): boolean =>
    sameText(entry, activity) && sameOwner(entry, activity);
  const byTimes = (fits: typeof same): Promise<void> =>
    pair(
      ({ started_at, ended_at }) => `${started_at} ${ended_at - started_at}`,
      ({ start, seconds, untimed }) => !untimed && `${start} ${seconds}`,
      fits,
    );

  await pair(
    ({ import_key }) => import_key,
    ({ key }) => key,
    () => true,
  );
  await byTimes(same);
  // The very same seconds, reworded or moved to another project at either end, are still the same work.
  await byTimes((entry, activity) => sameText(entry, activity) || sameOwner(entry, activity));
  if (rest.some(({ untimed }) => untimed)) {
    await pair(
      ({ started_at, ended_at }) => `${dayOf(started_at, zone)} ${ended_at - started_at}`,
      ({ start, seconds, untimed }) => untimed && `${dayOf(start, zone)} ${seconds}`,
      same,
    );
  }
  return rest;
}
