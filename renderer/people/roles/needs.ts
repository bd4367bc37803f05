// An action is reached through a screen: "Novo" is on the list, and "Editar" and "Remover" on the record's page.
import { AREAS, type Action } from '@shared/permissions';

const ACTION_NEEDS: Partial<Record<Action, Action[]>> = {
  store: ['index'],
  update: ['index', 'show'],
  destroy: ['index', 'show'],
};

const NEEDS = new Map(
  AREAS.flatMap(({ resources }) => Object.keys(resources)).flatMap((resource) =>
    Object.entries(ACTION_NEEDS).map(([action, needed]) => [
      `${resource}.${action}`,
      needed.map((each) => `${resource}.${each}`),
    ]),
  ),
);

const needsOf = (permission: string): string[] => NEEDS.get(permission) ?? [];

/** Adds these permissions and what they need, as far as the user holds it and so may give it. */
export function withGranted(held: readonly string[], added: string[], own: readonly string[]): string[] {
  const needed = added.flatMap(needsOf).filter((permission) => own.includes(permission));
  return [...new Set([...held, ...added, ...needed])];
}

/** Removes these permissions and those that need them. */
export const withRevoked = (held: readonly string[], removed: string[]): string[] =>
  held.filter((permission) => ![permission, ...needsOf(permission)].some((each) => removed.includes(each)));
