import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ImportSettings } from '@shared/api/imports/imports';
import { formatDuration } from '@shared/domain/duration';
import { sumOf } from '@shared/domain/rows';
import { formatWallTime, toWallTime } from '@shared/domain/time';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { lockHoursOf } from '../../work/ledger/locks';
import { emptyOutcome, type Outcome } from '../planning/outcome';
import { SAMPLE_ROWS, stageRows, type Plan, type Stager } from '../planning/plan';
import { entryMaker, type Entry } from './entries';
import { loadPeopleNames, type People, type Person } from './people';
import { planPerson } from './plan-person';
import { storeHours, type PersonPlan } from './store';
import { loadWorks, type Work } from './work';

const HEADERS = ['Usuário', 'Início', 'Duração', 'Projeto', 'Descrição'];

const lineCount = (entries: Entry[]): number => sumOf(entries, ({ rows }) => rows);

function groupByPerson(entries: Entry[], people: People): Map<Person, Entry[]> {
  const groups = new Map<Person, Entry[]>();
  for (const [who, own] of Map.groupBy(entries, (entry) => entry.who)) {
    const person = people.find(who, lineCount(own));
    groups.set(person, groups.get(person)?.concat(own) ?? own);
  }
  return groups;
}

async function planHours(
  scope: Scope,
  entries: Entry[],
  outcome: Outcome,
  settings: ImportSettings,
  hold: boolean,
): Promise<Plan> {
  const { zone } = scope;
  const whats = [...new Set(entries.map(({ what }) => what))];
  const people = await loadPeopleNames(scope, settings);
  const works = await loadWorks(scope, settings, whats, hold);
  const filings = new Map(whats.map((what) => [what, works.find(what)]));
  const workOf = ({ what }: Entry): Work => found(filings.get(what));
  outcome.lacking.person = lineCount(entries.filter(({ who }) => !who.person && !who.email));

  const plans: PersonPlan[] = [];
  // In the order in which every writer takes users' locks.
  for (const [person, own] of [...groupByPerson(entries, people)].toSorted(([a], [b]) => a.id - b.id)) {
    if (hold && person.id) await lockHoursOf(scope, person.id);
    plans.push(await planPerson({ scope, settings, outcome, workOf }, person, own));
    await nextTurn();
  }

  people.describe(outcome);
  works.describe(outcome);
  outcome.sample.rows = plans
    .flatMap(({ person, accepted }) =>
      accepted
        .toSorted((a, b) => a.entry.line - b.entry.line)
        .slice(0, SAMPLE_ROWS)
        .map((row) => ({ ...row, person })),
    )
    .toSorted((a, b) => a.entry.line - b.entry.line)
    .slice(0, SAMPLE_ROWS)
    .map(({ entry, person, work, start, description }) => [
      person.name,
      formatWallTime(toWallTime(start, zone)),
      formatDuration(entry.seconds),
      work.owner?.name ?? '',
      description,
    ]);
  return {
    outcome,
    async store(publishing) {
      await people.create(publishing);
      await works.create(publishing);
      await storeHours(publishing, plans);
    },
  };
}

export const stageHours: Stager = async (source, zone, report) => {
  const { settings } = source;
  const { rows, ...settled } = await stageRows(
    { ...source, kind: 'hours' as const },
    zone,
    report,
    entryMaker(zone),
  );
  return (scope, hold) => planHours(scope, rows, emptyOutcome(settled, HEADERS), settings, hold);
};
