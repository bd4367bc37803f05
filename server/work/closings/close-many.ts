import type { Body, Reply } from '@shared/api/core/endpoint';
import type { monthClosings } from '@shared/api/work/month-closings';
import { missingReference } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import { assertHoursAccess } from '../activities/access';
import { visiblePeople } from '../calendar/people';
import { assertStarted, closeMonth } from './changes';
import { loadClosings } from './queries';

/** Closes the month for each person who can be closed, and says why not for the rest. */
export async function closeForPeople(
  scope: SignedInScope,
  { month, user_ids, team_id, include_earlier }: Body<typeof monthClosings.close>,
): Promise<Reply<typeof monthClosings.close>> {
  assertStarted(scope, month);
  if (user_ids?.length === 0) throw invalid('user_ids', 'Escolha ao menos uma pessoa');
  for (const id of user_ids ?? []) assertHoursAccess(scope, id);
  const people = await visiblePeople(scope, { userIds: user_ids, teamIds: [team_id] });
  if (!team_id && people.length < new Set(user_ids).size) throw missingReference('user_ids');
  const open = (await loadClosings(scope, people, month)).filter(({ state }) => state !== 'closed');
  const due = people.filter(({ id }) => user_ids ?? open.some((closing) => closing.user_id === id));
  const closed = [];
  const refused = [];
  // In order of id, as every other taker of several users' locks.
  for (const person of due.toSorted((a, b) => a.id - b.id)) {
    const user = { id: person.id, name: person.name };
    const message = await closeMonth(scope, person, month, include_earlier === 1);
    if (message) refused.push({ user, message });
    else closed.push(user);
  }
  if (closed.length > 0) return { closed, refused };
  throw conflict(
    refused.map(({ user, message }) => `${user.name}: ${message}`).join('\n') ||
      'Não há ninguém com este mês em aberto.',
  );
}
