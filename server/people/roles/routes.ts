import { roles } from '@shared/api/people/roles';
import { REMOVED } from '../../core/present';
import { route } from '../../http/route';
import { createRole, deleteRole, updateRole } from './changes';
import { listRoles, readRole } from './queries';

export const routes = [
  route(roles.options, async (context) => {
    const page = await listRoles(context, context.query);
    return { ...page, data: page.data.map(({ id, name, slug }) => ({ id, name, slug })) };
  }),
  route(roles.list, (context) => listRoles(context, context.query)),
  route(roles.show, (context) => readRole(context, context.params.id)),
  route(roles.create, async (context) => readRole(context, await createRole(context, context.body))),
  route(roles.update, async (context) => {
    await updateRole(context, context.params.id, context.body);
    return readRole(context, context.params.id);
  }),
  route(roles.remove, (context) => deleteRole(context, context.params.id).then(() => REMOVED)),
];
