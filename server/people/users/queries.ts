import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { users, type User } from '@shared/api/people/users';
import { present, presentReference, presentStamps } from '../../core/present';
import type { Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, refine, type RowOf } from '../../db/lists';

const selectUsers = (db: Db) =>
  db
    .selectFrom('users')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .leftJoin('clients', 'clients.id', 'users.client_id')
    .selectAll('users')
    .select(['roles.name as role_name', 'roles.slug as role_slug', 'clients.name as client_name']);

const presentUser = (row: RowOf<typeof selectUsers>, zone: string): User =>
  present(users.show.response, row, {
    role: { id: row.role_id, name: row.role_name, slug: row.role_slug },
    client: presentReference(row.client_id, row.client_name),
    two_factor: row.two_factor_secret !== null,
    ...presentStamps(row, zone),
  });

export async function readUser({ db, zone }: Scope, id: number): Promise<User> {
  return presentUser(found(await selectUsers(db).where('users.id', '=', id).executeTakeFirst()), zone);
}

export function listUsers({ db, zone }: Scope, query: Query<typeof users.list>): Promise<Page<User>> {
  const { client } = query;
  const linked = selectUsers(db).$if(client !== undefined, (all) =>
    typeof client === 'number'
      ? all.where('users.client_id', '=', client)
      : all.where('users.client_id', client === 'any' ? 'is not' : 'is', null),
  );
  const rows = refine(linked, query, {
    search: ['users.name', 'users.email', 'users.username'],
    filters: {
      'users.active': query.active,
      'users.client_id': query.client_id,
      'users.role_id': query.role_id,
    },
    sorts: {
      name: { text: 'users.name' },
      email: 'users.email',
      username: 'users.username',
      role: { text: 'roles.name' },
      client: { text: 'clients.name' },
      active: 'users.active',
      created_at: 'users.created_at',
      id: 'users.id',
    },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentUser(row, zone)));
}

/** By e-mail first, then by username. */
export async function findUserByLogin(db: Db, login: string): Promise<Row<'users'> | undefined> {
  const by = (column: 'email' | 'username'): Promise<Row<'users'> | undefined> =>
    db.selectFrom('users').selectAll().where(column, '=', login.trim().toLowerCase()).executeTakeFirst();
  return (await by('email')) ?? by('username');
}

export async function hasUsers(db: Db): Promise<boolean> {
  return (await db.selectFrom('users').select('id').limit(1).executeTakeFirst()) !== undefined;
}
