import { ACTIONS, AREAS, type Permission } from '@shared/permissions';

export interface Grant {
  permission: Permission;
  label: string;
}

export interface GridArea {
  name: string;
  /** One grant for each action, in the order of `ACTIONS`. */
  rows: { name: string; grants: Grant[] }[];
  extras: Grant[];
  permissions: Permission[];
}

export const GRID_AREAS: GridArea[] = AREAS.map((area) => {
  const rows = Object.entries<string>(area.resources).map(([resource, name]) => ({
    name,
    grants: Object.entries(ACTIONS).map(([action, verb]) => ({
      permission: `${resource}.${action}` as Permission,
      label: `${name}: ${verb}`,
    })),
  }));
  const extras = Object.entries<string>(area.extras).map(([permission, label]) => ({
    permission: permission as Permission,
    label,
  }));
  const permissions = [...rows.flatMap(({ grants }) => grants), ...extras].map(
    ({ permission }) => permission,
  );
  return { name: area.name, rows, extras, permissions };
});

export const areasReachedBy = (held: readonly string[]): GridArea[] =>
  GRID_AREAS.filter((area) => area.permissions.some((permission) => held.includes(permission)));
