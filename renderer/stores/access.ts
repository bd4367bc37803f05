import { accessLevel, hasAccess } from '@shared/api/core/access';
import type { Marked } from '@shared/api/core/additions';
import type { Access, Endpoint } from '@shared/api/core/endpoint';
import type { AppState } from '@shared/ipc';
import type { Permission } from '@shared/permissions';
import { useAppState } from './app-state';

type Viewer = Pick<AppState, 'user' | 'capabilities'>;

/** Who may see a screen or a contribution to one. */
export interface Guard {
  access: Access;
  /** Hides it where the server does not announce this feature. */
  capability?: string;
  /** Users linked to a client see only what sets this. */
  openToClients?: boolean;
}

export const offers = ({ capabilities }: Viewer, feature: string | undefined): boolean =>
  feature === undefined || Boolean(capabilities?.features.includes(feature));

export function passes(viewer: Viewer, { access, capability, openToClients }: Guard): boolean {
  const refusedAsClient = access !== 'public' && !openToClients && Boolean(viewer.user?.client_id);
  return !refusedAsClient && offers(viewer, capability) && hasAccess(viewer.user, access);
}

// The specification has no permission to delete.
function deleteFollowsUpdate(access: Access): Access {
  if (access === 'public' || access === 'signed-in') return access;
  return [access].flat().map((permission) => permission.replace(/\.destroy$/, '.update') as Permission);
}

function can(viewer: Viewer, rule: Endpoint | Access): boolean {
  const known = (access: Access): Access =>
    offers(viewer, 'destroy-permissions') ? access : deleteFollowsUpdate(access);
  if (typeof rule === 'string' || !('method' in rule)) return hasAccess(viewer.user, known(rule));
  const level = accessLevel(viewer.user, { ...rule, access: known(rule.access) });
  return level === 'full' && offers(viewer, rule.addition);
}

/** Whether the server has this endpoint and would let the user call it; or whether they hold a permission. */
export const useCan = (rule: Endpoint | Access | undefined): boolean =>
  useAppState((state) => rule !== undefined && can(state, rule));

/** Whether the server has this capability, or this added field: `useOffers(clientForm.entries.kind)`. */
export const useOffers = (feature: string | Marked): boolean =>
  useAppState((state) => offers(state, typeof feature === 'string' ? feature : feature.capability));

export const usePasses = (guard: Guard | undefined): boolean =>
  useAppState((state) => guard !== undefined && passes(state, guard));

export function useAllowed<Item extends Guard>(items: readonly Item[]): Item[] {
  const state = useAppState();
  return items.filter((item) => passes(state, item));
}
