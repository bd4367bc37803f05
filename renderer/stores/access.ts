import { accessLevel, hasAccess } from '@shared/api/core/access';
import type { Access, Endpoint } from '@shared/api/core/endpoint';
import { Adapter, type Feature } from '@shared/client/adapter';
import type { AppState } from '@shared/ipc';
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

export function passes(viewer: Viewer, { access, capability, openToClients }: Guard): boolean {
  const refusedAsClient = access !== 'public' && !openToClients && Boolean(viewer.user?.client_id);
  return !refusedAsClient && new Adapter(viewer).offers(capability) && hasAccess(viewer.user, access);
}

export function can(viewer: Viewer, rule: Endpoint | Access): boolean {
  const server = new Adapter(viewer);
  if (typeof rule === 'string' || !('method' in rule)) return hasAccess(viewer.user, server.access(rule));
  const level = accessLevel(viewer.user, { ...rule, access: server.access(rule.access) });
  return level === 'full' && server.offers(rule.addition);
}

/** Whether the server has this endpoint and would let the user call it; or whether they hold a permission. */
export const useCan = (rule: Endpoint | Access | undefined): boolean =>
  useAppState((state) => rule !== undefined && can(state, rule));

/** Whether the server has this capability, or this added field: `useOffers(clientForm.entries.kind)`. */
export const useOffers = (feature: Feature | undefined): boolean =>
  useAppState((state) => new Adapter(state).offers(feature));

export const usePasses = (guard: Guard | undefined): boolean =>
  useAppState((state) => guard !== undefined && passes(state, guard));

export function useAllowed<Item extends Guard>(items: readonly Item[]): Item[] {
  const state = useAppState();
  return items.filter((item) => passes(state, item));
}
