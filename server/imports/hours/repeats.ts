// Which of a person's rows are stored already. Each activity answers for one row, so twins in a file both count.
import { DAY, dayOf, type Instant } from '@shared/domain/time';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { eachInTurns, nameKey } from '../planning/plan';
import type { Entry } from './entries';
import type { Work } from './work';

export type Stored = Pick<
  Row<'activities'>,
  'id' | 'started_at' | 'description' | 'project_id' | 'ticket_id' | 'import_id' | 'import_key' | 'placed'
> & {
  ended_at: Instant;
  /** The digests of later rows that repeated or corrected it. */
  held_keys: number[];
};

/** Those in the rows' period, and the imported ones wherever they have since been moved. */
export async function loadStored({ db }: Scope, userId: number, entries: Entry[]): Promise<Stored[]> {
  const from = entries.reduce((first, { start }) => Math.min(first, start), Infinity);
  const to = entries.reduce((last, { start }) => Math.max(last, start), -Infinity) + 2 * DAY;
  const own = db.selectFrom('activities').where('user_id', '=', userId);
  const holds = await own
    .innerJoin('import_holds', (join) =>
      join.on('table_name', '=', 'activities').onRef('record_id', '=', 'id'),
    )
    .select(['id', 'row_key'])
    .distinct()
    .execute();
  const holdsOf = Map.groupBy(holds, ({ id }) => id);
  const activities = await own
    .select([
      'id',
      'started_at',
      'ended_at',
      'description',
      'project_id',
      'ticket_id',
      'import_id',
      'import_key',
      'placed',
    ])
    .where('ended_at', 'is not', null)
    .where((eb) =>
      eb.or([eb('import_key', 'is not', null), eb('ended_at', '>', from).and('started_at', '<', to)]),
    )
    .$narrowType<{ ended_at: number }>()
    .execute();
  return activities.map((activity) => ({
    ...activity,
    held_keys: (holdsOf.get(activity.id) ?? [])
      .map(({ row_key }) => row_key)
      .filter((key) => key !== activity.import_key),
  }));
}

/** `fresh` are the rows that repeat nothing, and `free` the activities that no row repeats. */
export async function findRepeats(
  entries: Entry[],
  stored: Stored[],
  workOf: (entry: Entry) => Work,
  zone: string,
): Promise<{ repeats: Map<Entry, Stored>; fresh: Entry[]; free: Stored[] }> {
  const free = new Set(stored);
  const repeats = new Map<Entry, Stored>();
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
      const [activity] = index < 0 ? [] : group.splice(index, 1);
      if (!activity) return void unpaired.push(entry);
      free.delete(activity);
      repeats.set(entry, activity);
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
  const mostKeys = stored.reduce((most, { held_keys }) => Math.max(most, held_keys.length), 0);
  for (let turn = 0; turn < mostKeys; turn++) {
    await pair(
      ({ held_keys }) => held_keys[turn],
      ({ key }) => key,
      () => true,
    );
  }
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
  return { repeats, fresh: rest, free: [...free] };
}
