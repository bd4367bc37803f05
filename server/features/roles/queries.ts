import { ADMIN_ROLE, ALL_PERMISSIONS, type RoleSlug } from '@shared/permissions';
import type { Db } from '../../db/database';

export const permissionsOf = (role: { slug: string; permissions: string }): readonly string[] =>
  role.slug === ADMIN_ROLE ? ALL_PERMISSIONS : (JSON.parse(role.permissions) as string[]);

export async function roleId(db: Db, slug: RoleSlug): Promise<number> {
  return (await db.selectFrom('roles').select('id').where('slug', '=', slug).executeTakeFirstOrThrow()).id;
}
