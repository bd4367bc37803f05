import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { Role, roles } from '@shared/api/people/roles';
import type { RoleSlug } from '@shared/permissions';
import { permissionsOf } from '../../core/grants';
import { presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, refine, type RowOf } from '../../db/lists';

export async function roleId(db: Db, slug: RoleSlug): Promise<number> {
  return (await db.selectFrom('roles').select('id').where('slug', '=', slug).executeTakeFirstOrThrow()).id;
}

const selectRoles = (db: Db) =>
  db
    .selectFrom('roles')
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom('users')
        .select(eb.fn.countAll<number>().as('total'))
        .whereRef('users.role_id', '=', 'roles.id')
        .as('users_count'),
    );

const presentRole = (row: RowOf<typeof selectRoles>, zone: string): Role => ({
  id: row.id,
  name: row.name,
  slug: row.slug,
  permissions: [...permissionsOf(row)],
  requires_two_factor: row.requires_two_factor,
  users_count: row.users_count ?? 0,
  ...presentStamps(row, zone),
});

export async function readRole({ db, zone }: Scope, id: number): Promise<Role> {
  return presentRole(found(await selectRoles(db).where('id', '=', id).executeTakeFirst()), zone);
}

export function listRoles({ db, zone }: Scope, query: Query<typeof roles.list>): Promise<Page<Role>> {
  const rows = refine(selectRoles(db), query, {
    search: ['name'],
    sorts: { name: { text: 'name' }, id: 'id' },
    defaultSort: { key: 'id', direction: 'asc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentRole(row, zone)));
}
