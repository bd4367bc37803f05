import { monthClosings } from '@shared/api/work/month-closings';
import { missingReference } from '../../core/records';
import type { SignedInScope } from '../../core/scope';
import { route } from '../../http/route';
import { assertHoursAccess } from '../activities/access';
import { visiblePeople, type Person } from '../calendar/people';
import { passMonth, reopenMonth } from './changes';
import { closeForPeople, confirmClosed, peopleToClose } from './close-many';
import { listClosings, listEvents, listReturned } from './queries';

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

  route(monthClosings.returned, (context) => listReturned(context)),

  route(monthClosings.submit, async (context) => {
    await passMonth(context, await readPerson(context, context.actor.id), context.body.month, 'submitted');
    return { message: 'Mês enviado' };
  }),

  route(monthClosings.sendBack, async (context) => {
    const { user_id, month, reason } = context.body;
    await passMonth(context, await readPerson(context, user_id), month, 'returned', reason);
    return { message: 'Mês devolvido' };
  }),

  route(monthClosings.close, {
    prepare: (context) => peopleToClose(context, context.body),
    handle: (context, people) => closeForPeople(context, context.body, people),
    reread: (context, outcome) => confirmClosed(context, context.body, outcome),
  }),

  route(monthClosings.reopen, async (context) => {
    const { user_id, month, reason } = context.body;
    await reopenMonth(context, await readPerson(context, user_id), month, reason);
    return { message: 'Mês reaberto' };
  }),
];
