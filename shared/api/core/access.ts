import type { Access, Endpoint } from './endpoint';

export interface Holder {
  client_id: number | null;
  role_permissions: readonly string[];
}

export function hasAccess(holder: Holder | null, access: Access): boolean {
  if (access === 'public') return true;
  if (!holder) return false;
  if (access === 'signed-in') return true;
  return [access].flat().some((permission) => holder.role_permissions.includes(permission));
}

/** How much of an endpoint a user gets. The server enforces it; screens use it to hide what would be refused. */
export function accessLevel(holder: Holder | null, endpoint: Endpoint): 'full' | 'picker' | 'none' {
  if (endpoint.access === 'public') return 'full';
  if (!holder) return 'none';
  const isClientUser = holder.client_id !== null;
  if (isClientUser && !endpoint.openToClients) return 'none';
  if (hasAccess(holder, endpoint.access)) return 'full';
  return endpoint.picker && !isClientUser ? 'picker' : 'none';
}
