import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Body, Reply } from '@shared/api/core/endpoint';
import type { monthClosings } from '@shared/api/work/month-closings';
import { monthRange, type Month } from '@shared/domain/calendar';
import { idsOf } from '@shared/domain/rows';
import { assertSettled } from '../../core/backlog';
import { choreOf, doOrLeave } from '../../core/chores';
import { missingReference } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { Chore, SignedInScope } from '../../core/scope';
import { inBatches } from '../../db/bulk';
import { isAmong } from '../../db/lists';
import { assertHoursAccess } from '../activities/access';
import { loadPeople, visiblePeople, type Person } from '../calendar/people';
import { loadFrozen } from '../ledger/frozen';
import { lockAllHours } from '../ledger/locks';
import { assertStarted, loadStandings } from './changes';
import { loadClosings } from './queries';
import { closingStep } from './step';

type Request = Body<typeof monthClosings.close>;
type Outcome = Reply<typeof monthClosings.close>;

/** A few at a time, since working out everyone's days at once would keep other requests waiting. */
const PEOPLE_AT_ONCE = 25;

async function withMonthOpen(scope: SignedInScope, people: Person[], month: Month): Promise<Person[]> {
  const open = new Set<number>();
  for (const some of inBatches(people, PEOPLE_AT_ONCE)) {
    for (const { user_id, state } of await loadClosings(scope, some, month))
      if (state !== 'closed') open.add(user_id);
    await nextTurn();
  }
  return people.filter(({ id }) => open.has(id));
}

/** The people named, or else those who have something to account for in the month. */
export async function peopleToClose(
  scope: SignedInScope,
  { month, user_ids, team_id }: Request,
): Promise<Person[]> {
  assertStarted(scope, month);
  if (user_ids?.length === 0) throw invalid('user_ids', 'Escolha ao menos uma pessoa');
  for (const id of user_ids ?? []) assertHoursAccess(scope, id);
  const people = await visiblePeople(scope, { userIds: user_ids, teamIds: [team_id] });
  if (!team_id && people.length < new Set(user_ids).size) throw missingReference('user_ids');
  return (user_ids ? people : await withMonthOpen(scope, people, month)).toSorted((a, b) => a.id - b.id);
}

/** Closes the month for each person who can be closed, and says why not for the rest. */
export async function closeForPeople(
  scope: SignedInScope,
  { month, include_earlier }: Request,
  due: Person[],
): Promise<Outcome> {
  await lockAllHours(scope);
  await assertSettled(scope);
  const standingOf = await loadStandings(scope, due, month, include_earlier === 1);
  const kind = include_earlier ? 'closing-with-earlier' : 'closing';
  const outcome: Outcome = { closed: [], refused: [] };
  const chores: Chore[] = [];
  for (const person of due) {
    const user = { id: person.id, name: person.name };
    const { obstacle, first } = standingOf(person);
    if (obstacle) {
      outcome.refused.push({ user, message: obstacle });
      continue;
    }
    outcome.closed.push(user);
    const days = { from: monthRange(first).from, to: monthRange(month).to };
    chores.push(choreOf({ kind, user_id: person.id, author_id: scope.actor.id }, days));
  }
  await doOrLeave(scope, chores, closingStep);
  if (chores.length > 0) return outcome;
  throw conflict(
    outcome.refused.map(({ user, message }) => `${user.name}: ${message}`).join('\n') ||
      'Não há ninguém com este mês em aberto.',
  );
}

/** While they waited for their turn, someone may have started a timer or logged hours in an earlier month. */
export async function confirmClosed(
  scope: SignedInScope,
  { month, include_earlier }: Request,
  { closed, refused }: Outcome,
): Promise<Outcome> {
  const { isFrozen } = await loadFrozen(scope, idsOf(closed));
  const isClosed = ({ id }: { id: number }): boolean => isFrozen(id, monthRange(month).to);
  const missed = await loadPeople(
    scope,
    isAmong('users.id', idsOf(closed.filter((user) => !isClosed(user)))),
  );
  const standingOf = await loadStandings(scope, missed, month, include_earlier === 1);
  const late = missed.map((person) => ({
    user: { id: person.id, name: person.name },
    message: standingOf(person).obstacle ?? 'As horas mudaram durante o fechamento. Feche o mês de novo.',
  }));
  return { closed: closed.filter(isClosed), refused: [...refused, ...late] };
}
