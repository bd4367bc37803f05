import { employments } from '@shared/api/work/employments';
import { route } from '../../http/route';
import { updateEmployment } from './changes';
import { listEmployments, readEmployment, readPerson } from './queries';

export const routes = [
  route(employments.list, (context) => listEmployments(context, context.query)),

  route(employments.show, (context) => readEmployment(context, context.params.id)),

  route(employments.update, async (context) => {
    await updateEmployment(context, await readPerson(context, context.params.id), context.body);
    return readEmployment(context, context.params.id);
  }),
];
