import type { RoleSlug } from '@shared/permissions';

/** Who may call what, written from the product's rules and never from the grants. `nobody` is not signed in. */
export type Expectation = Record<string, (RoleSlug | 'nobody')[]>;

export const STAFF: RoleSlug[] = ['admin', 'manager', 'consultant', 'sales', 'finance'];
export const SIGNED_IN: RoleSlug[] = [...STAFF, 'client'];
export const ANYONE: Expectation[string] = [...SIGNED_IN, 'nobody'];

/** A resource's five calls. `list` is wider where pickers need it. */
export const resource = (
  path: string,
  writers: RoleSlug[],
  { show = writers, list = show } = {},
): Expectation => ({
  [`GET ${path}`]: list,
  [`GET ${path}/:id`]: show,
  [`POST ${path}`]: writers,
  [`PUT ${path}/:id`]: writers,
  [`DELETE ${path}/:id`]: writers,
});
