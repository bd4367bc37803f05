import { users } from '@shared/api/users';
import { route } from '../../http/route';
import { listUsers, readUser } from './queries';

export const routes = [
  route(users.list, (context) => listUsers(context, context.query)),
  route(users.show, (context) => readUser(context, context.params.id)),
];
