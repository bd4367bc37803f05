// What must hold of a user. Each check takes the authority's lock, so that no other request can undo it.
import { ADMIN_ROLE, CLIENT_ROLE } from '@shared/permissions';
import { alreadyTaken, findRecord, missingReference, type Row } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Authority } from '../roles/authority';
import { roleId } from '../roles/queries';

type UserRow = Row<'users'>;

export async function roleOf(scope: Scope, { role_id }: Pick<UserRow, 'role_id'>): Promise<Row<'roles'>> {
  const role = await findRecord(scope, 'roles', role_id);
  if (!role) throw missingReference('role_id');
  return role;
}

export async function assertRoleFits(
  scope: Scope,
  user: Pick<UserRow, 'role_id' | 'client_id'>,
  { assertCovered }: Authority,
): Promise<void> {
  const role = await roleOf(scope, user);
  assertCovered(role, 'Você não pode atribuir um perfil com permissões que você não tem');
  // With no client, they would count as one of the company's own people.
  if (role.slug === CLIENT_ROLE && user.client_id === null)
    throw invalid('client_id', 'Cliente é requerido para este perfil', 'required');
}

/** Either one signs in, so neither may be another user's e-mail or username. */
export async function assertLoginsFree(
  { db }: Scope,
  _lock: Authority,
  logins: Partial<Pick<UserRow, 'email' | 'username'>>,
  ownId = 0,
): Promise<void> {
  for (const field of ['email', 'username'] as const) {
    const login = logins[field];
    if (!login) continue;
    const holder = await db
      .selectFrom('users')
      .select('id')
      .where((eb) => eb.or([eb('email', '=', login), eb('username', '=', login)]))
      .where('id', '!=', ownId)
      .executeTakeFirst();
    if (holder) throw alreadyTaken(field);
  }
}

/** `after` is null for a removal. */
export async function assertAdministratorRemains(
  { db }: Scope,
  _lock: Authority,
  id: number,
  after: Pick<UserRow, 'role_id' | 'client_id' | 'active'> | null,
): Promise<void> {
  const adminRoleId = await roleId(db, ADMIN_ROLE);
  if (after?.role_id === adminRoleId && after.active && after.client_id === null) return;
  const administrators = await db
    .selectFrom('users')
    .select('id')
    .where('role_id', '=', adminRoleId)
    .where('active', '=', 1)
    .where('client_id', 'is', null)
    .limit(2)
    .execute();
  if (administrators.length === 1 && administrators[0]?.id === id) {
    throw conflict(
      'Este é o último administrador ativo. Torne outra pessoa administradora antes.',
      'LAST_ADMINISTRATOR',
    );
  }
}
