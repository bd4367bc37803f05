import { ADMIN_ROLE, ALL_PERMISSIONS } from '@shared/permissions';

/** A role as it is stored. */
export interface Grants {
  slug: string;
  /** A JSON list. */
  permissions: string;
}

export const permissionsOf = (role: Grants): readonly string[] =>
  role.slug === ADMIN_ROLE ? ALL_PERMISSIONS : (JSON.parse(role.permissions) as string[]);
