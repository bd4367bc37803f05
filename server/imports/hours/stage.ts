import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ImportOutcome, ImportSettings } from '@shared/api/imports/imports';
import { formatMonth, monthOf } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { DAY, dayOf, formatWallTime, toWallTime, type Instant } from '@shared/domain/time';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { inBatches } from '../../db/bulk';
import { lockHoursOf } from '../../work/ledger/locks';
import { insertActivities } from '../../work/ledger/bulk';
import { loadFrozen } from '../../work/ledger/frozen';
import {
  eachInTurns,
  emptyOutcome,
  SAMPLE_ROWS,
  stageRows,
  type Plan,
  type Publishing,
  type Stager,
} from '../planning/plan';
import { entryMaker, type Entry } from './entries';
import { loadPeopleNames, type People, type Person } from './people';
import { createPlacer } from './placing';
import { withoutRepeats, type Stored } from './repeats';
import { loadWorks, type Work } from './work';

const NO_DESCRIPTION = 'Sem descrição';
const HEADERS = ['Usuário', 'Início', 'Duração', 'Projeto', 'Descrição'];

/** A row that will be stored. */
interface Accepted {
  entry: Entry;
  person: Person;
  work: Work;
  start: Instant;
}

const descriptionOf = ({ description, what }: Entry, settings: ImportSettings): string =>
  description ?? settings.default_description ?? what.type ?? NO_DESCRIPTION;

function groupByPerson(entries: Entry[], people: People): Map<Person, Entry[]> {
  const groups = new Map<Person, Entry[]>();
  for (const [who, own] of Map.groupBy(entries, (entry) => entry.who)) {
    const person = people.find(who, own.length);
    groups.set(person, groups.get(person)?.concat(own) ?? own);
  }
  return groups;
}

/** Those in the rows' period, and the imported ones wherever they have since been moved. */
function storedHours({ db }: Scope, userId: number, entries: Entry[]): Promise<Stored[]> {
  const from = entries.reduce((first, { start }) => Math.min(first, start), Infinity);
  const to = entries.reduce((last, { start }) => Math.max(last, start), -Infinity) + 2 * DAY;
  return db
    .selectFrom('activities')
    .select(['started_at', 'ended_at', 'description', 'project_id', 'ticket_id', 'import_key'])
    .where('user_id', '=', userId)
    .where('ended_at', 'is not', null)
    .where((eb) =>
      eb.or([eb('import_key', 'is not', null), eb('ended_at', '>', from).and('started_at', '<', to)]),
    )
    .$narrowType<{ ended_at: number }>()
    .execute();
}

function place(accepted: Accepted[], stored: Stored[], zone: string): void {
  const untimed = accepted.filter(({ entry }) => entry.untimed);
  if (untimed.length === 0) return;
  const taken = [
    ...stored.map(({ started_at, ended_at }) => ({ start: started_at, end: ended_at })),
    ...accepted
      .filter(({ entry }) => !entry.untimed)
      .map(({ start, entry }) => ({ start, end: start + entry.seconds })),
  ];
  const placer = createPlacer(taken, zone);
  for (const row of untimed) row.start = placer(row.start, row.entry.seconds);
}

function count(outcome: ImportOutcome, { entry, person, work }: Accepted): void {
  outcome.imported++;
  outcome.seconds += entry.seconds;
  for (const lack of work.lacks) outcome.lacking[lack]++;
  if (!entry.description) outcome.lacking.description++;
  for (const named of [person, work.owner, work.owner?.client]) if (named) named.needed = true;
}

/** In order of time and a batch at once, so that slicing never looks past the batch. */
async function storeHours(scope: Publishing, groups: Accepted[][], settings: ImportSettings): Promise<void> {
  let done = 0;
  for (const batch of groups.flatMap((own) => [...inBatches(own)])) {
    const rows = batch.map(({ entry, work: { owner, onTicket, type_id }, start }) => ({
      created_at: scope.now,
      updated_at: scope.now,
      project_id: onTicket ? null : owner?.id,
      ticket_id: onTicket ? owner?.id : null,
      client_id: owner?.client?.id ?? null,
      type_id,
      description: descriptionOf(entry, settings),
      mode: 'manual' as const,
      billable: Number(entry.billable ?? true),
      started_at: start,
      ended_at: start + entry.seconds,
      import_id: scope.importId,
      import_key: entry.key,
    }));
    await insertActivities(scope, await lockHoursOf(scope, found(batch[0]).person.id), rows);
    scope.report((done += rows.length));
    await nextTurn();
  }
}

async function planHours(
  scope: Scope,
  entries: Entry[],
  outcome: ImportOutcome,
  settings: ImportSettings,
  hold: boolean,
): Promise<Plan> {
  const { zone } = scope;
  const whats = [...new Set(entries.map(({ what }) => what))];
  const people = await loadPeopleNames(scope, settings);
  const works = await loadWorks(scope, settings, whats, hold);
  const filings = new Map(whats.map((what) => [what, works.find(what)]));
  const workOf = ({ what }: Entry): Work => found(filings.get(what));
  outcome.lacking.person = entries.filter(({ who }) => !who.person && !who.email).length;

  const groups: Accepted[][] = [];
  // In the order in which every writer takes users' locks.
  for (const [person, own] of [...groupByPerson(entries, people)].toSorted(([a], [b]) => a.id - b.id)) {
    if (hold && person.id) await lockHoursOf(scope, person.id);
    const stored = await storedHours(scope, person.id, own);
    const { isFrozen } = await loadFrozen(scope, [person.id]);
    const fresh = await withoutRepeats(own, stored, workOf, zone);
    outcome.skipped += own.length - fresh.length;

    const accepted: Accepted[] = [];
    await eachInTurns(fresh, (entry) => {
      const [work, day] = [workOf(entry), dayOf(entry.start, zone)];
      for (const named of [work.owner, work.owner?.client]) if (named) named.rows++;
      const closed = isFrozen(person.id, day)
        ? `O mês ${formatMonth(monthOf(day))} está fechado para ${person.name}`
        : undefined;
      const reason = person.refusal ?? closed ?? work.refusal;
      if (reason) return void outcome.refusals.push({ line: entry.line, reason });
      const row = { entry, person, work, start: entry.start };
      accepted.push(row);
      count(outcome, row);
    });
    place(accepted, stored, zone);
    groups.push(accepted.toSorted((a, b) => a.start - b.start));
    await nextTurn();
  }

  people.describe(outcome);
  works.describe(outcome);
  outcome.sample.rows = groups
    .flat()
    .toSorted((a, b) => a.entry.line - b.entry.line)
    .slice(0, SAMPLE_ROWS)
    .map(({ entry, person, work, start }) => [
      person.name,
      formatWallTime(toWallTime(start, zone)),
      formatDuration(entry.seconds),
      work.owner?.name ?? '',
      descriptionOf(entry, settings),
    ]);
  return {
    outcome,
    async store(publishing) {
      await people.create(publishing);
      await works.create(publishing);
      await storeHours(publishing, groups, settings);
    },
  };
}

export const stageHours: Stager = async (source, zone, report) => {
  const { settings } = source;
  const { rows, refusals } = await stageRows(
    { ...source, kind: 'hours' as const },
    zone,
    report,
    entryMaker(zone),
  );
  return (scope, hold) => planHours(scope, rows, emptyOutcome(refusals, HEADERS), settings, hold);
};
