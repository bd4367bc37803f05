import type { Permission } from '@shared/permissions';
import { Suspense, type ReactNode } from 'react';
import { useAllowed } from '../stores/access';
import type { Contribution, Slots } from './slots';

const modules = import.meta.glob<Record<string, Contribution>>('../**/contributions.ts', {
  eager: true,
});

const CONTRIBUTIONS = Object.values(modules)
  .flatMap((module) => Object.values(module))
  .toSorted((a, b) => a.order - b.order);

/** The permissions that open anything in this place, for a screen that holds nothing else. */
export const slotPermissions = (name: keyof Slots): Permission[] =>
  CONTRIBUTIONS.filter(({ slot }) => slot === name).flatMap(({ access }) =>
    access === 'public' || access === 'signed-in' ? [] : access,
  );

/** Whatever other features contribute to this place, and the user may see. */
export function Slot<Name extends keyof Slots>({ name, ...props }: { name: Name } & Slots[Name]): ReactNode {
  const resource: unknown = Reflect.get(props, 'resource');
  const here = CONTRIBUTIONS.filter((item) => item.slot === name && (item.resource ?? resource) === resource);
  return useAllowed(here).map((item) => (
    <Suspense key={CONTRIBUTIONS.indexOf(item)}>
      <item.Component {...props} />
    </Suspense>
  ));
}
