import { users } from '@shared/api/people/users';
import { hashPassword } from '../../core/passwords';
import { REMOVED } from '../../core/present';
import { route } from '../../http/route';
import { createUser, deleteUser, updateUser } from './changes';
import { listUsers, readUser } from './queries';

export const routes = [
  route(users.list, (context) => listUsers(context, context.query)),
  route(users.show, (context) => readUser(context, context.params.id)),

  route(users.create, {
    prepare: ({ body }) => hashPassword(body.password),
    async handle(context, password_hash) {
      const { password: _password, ...fields } = context.body;
      return readUser(context, await createUser(context, { ...fields, password_hash }));
    },
  }),

  route(users.update, {
    prepare: async ({ body }) => (body.password ? hashPassword(body.password) : undefined),
    async handle(context, password_hash) {
      const { password: _password, ...fields } = context.body;
      await updateUser(context, context.params.id, { ...fields, password_hash }, context.caller.token);
      return readUser(context, context.params.id);
    },
  }),

  route(users.remove, (context) => deleteUser(context, context.params.id).then(() => REMOVED)),
];
