import { monthClosings } from '@shared/api/month-closings';
import { missingReference } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import { route } from '../../http/route';
import { assertHoursAccess } from '../activities/access';
import { visiblePeople, type Person } from '../work-calendar/people';
import { assertStarted, closeMonth, passMonth, reopenMonth } from './changes';
import { listClosings, listEvents, loadClosings } from './queries';

async function readPerson(scope: SignedInScope, id: number): Promise<Person> {
  assertHoursAccess(scope, id);
  const [person] = await visiblePeople(scope, { userIds: [id] });
  if (!person) throw missingReference('user_id');
  return person;
}

export const routes = [
  route(monthClosings.list, (context) => listClosings(context, context.query)),

  route(monthClosings.events, (context) => {
    assertHoursAccess(context, context.query.user_id);
    return listEvents(context, context.query);
  }),

  route(monthClosings.submit, async (context) => {
    await passMonth(context, await readPerson(context, context.actor.id), context.body.month, 'submitted');
    return { message: 'Mês enviado' };
  }),

  route(monthClosings.sendBack, async (context) => {
    const { user_id, month, reason } = context.body;
    await passMonth(context, await readPerson(context, user_id), month, 'returned', reason);
    return { message: 'Mês devolvido' };
  }),

  route(monthClosings.close, async (context) => {
    const { month, user_ids, team_id, include_earlier } = context.body;
    assertStarted(context, month);
    if (user_ids?.length === 0) throw invalid('user_ids', 'Escolha ao menos uma pessoa');
    for (const id of user_ids ?? []) assertHoursAccess(context, id);
    const people = await visiblePeople(context, { userIds: user_ids, teamIds: [team_id] });
    if (!team_id && people.length < new Set(user_ids).size) throw missingReference('user_ids');
    const open = (await loadClosings(context, people, month)).filter(({ state }) => state !== 'closed');
    const due = people.filter(({ id }) => user_ids ?? open.some((closing) => closing.user_id === id));
    const closed = [];
    const refused = [];
    // In order of id, as every other taker of several users' locks.
    for (const person of due.toSorted((a, b) => a.id - b.id)) {
      const user = { id: person.id, name: person.name };
      const message = await closeMonth(context, person, month, include_earlier === 1);
      if (message) refused.push({ user, message });
      else closed.push(user);
    }
    if (closed.length > 0) return { closed, refused };
    throw conflict(
      refused.map(({ user, message }) => `${user.name}: ${message}`).join('\n') ||
        'Não há ninguém com este mês em aberto.',
    );
  }),

  route(monthClosings.reopen, async (context) => {
    const { user_id, month, reason } = context.body;
    await reopenMonth(context, await readPerson(context, user_id), month, reason);
    return { message: 'Mês reaberto' };
  }),
];
