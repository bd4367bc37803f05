import type { Body } from '@shared/api/core/endpoint';
import type { users } from '@shared/api/people/users';
import { ADMIN_ROLE } from '@shared/permissions';
import {
  alreadyTaken,
  deleteRecord,
  insertRecord,
  lockRecord,
  replaceLinks,
  updateRecord,
  type Link,
  type LockedRow,
  type Row,
} from '../../core/records';
import type { Scope, SignedInScope } from '../../core/scope';
import { revokeTokensOf } from '../../core/tokens';
import { lockAuthority, type Authority } from '../roles/authority';
import { roleId } from '../roles/queries';
import { setPassword } from './password';
import { findUserByLogin } from './queries';
import { assertAdministratorRemains, assertLoginsFree, assertRoleFits, roleOf } from './rules';

type NewUser = Omit<Body<typeof users.create>, 'password'> & { password_hash: string };

const USER_TEAMS: Link<'team_users'> = {
  table: 'team_users',
  owner: { table: 'users', column: 'user_id' },
  column: 'team_id',
  field: 'teams',
};

export async function lockManagedUser(
  scope: Scope,
  id: number,
  { assertCovered }: Authority,
): Promise<LockedRow<'users'>> {
  const user = await lockRecord(scope, 'users', id);
  assertCovered(
    await roleOf(scope, user),
    'Você não pode alterar nem remover um usuário com permissões que você não tem',
  );
  return user;
}

/** A username that is the e-mail follows it, or the old address would still sign in. */
function usernameAfter(
  before: Row<'users'>,
  { email = before.email, username }: Partial<NewUser>,
): string | null {
  const wanted = username === undefined ? before.username : username;
  return wanted === null || wanted === before.email ? email : wanted;
}

export async function createUser(scope: SignedInScope, fields: NewUser): Promise<number> {
  const user = { ...fields, username: fields.username ?? fields.email, client_id: fields.client_id ?? null };
  const authority = await lockAuthority(scope);
  await assertRoleFits(scope, user, authority);
  await assertLoginsFree(scope, authority, user);
  return (await insertRecord(scope, 'users', user)).id;
}

/** `ownToken` is the actor's, which survives a change of their own password. */
export async function updateUser(
  scope: SignedInScope,
  id: number,
  { password_hash, ...fields }: Partial<NewUser>,
  ownToken: string | undefined,
): Promise<void> {
  const authority = await lockAuthority(scope);
  const before = await lockManagedUser(scope, id, authority);
  const { role_id = before.role_id, client_id = before.client_id, active = before.active } = fields;
  const changes = { ...fields, username: usernameAfter(before, fields) };
  await assertAdministratorRemains(scope, authority, id, { role_id, client_id, active });
  await assertRoleFits(scope, { role_id, client_id }, authority);
  await assertLoginsFree(scope, authority, changes, id);
  const deactivated = active === before.active ? before.deactivated : Number(!active);
  await updateRecord(scope, 'users', id, { ...changes, deactivated });

  if (!active) await revokeTokensOf(scope, id);
  if (password_hash) await setPassword(scope, id, password_hash, ownToken);
  if (!active || client_id !== null)
    for (const { userLeftStaff } of scope.services.listeners) await userLeftStaff?.(scope, id);
  if ((client_id === null) !== (before.client_id === null))
    for (const { userChangedSide } of scope.services.listeners) await userChangedSide?.(scope, id);
  if (client_id !== null) await replaceLinks(scope, USER_TEAMS, id, []);
}

export async function deleteUser(scope: SignedInScope, id: number): Promise<void> {
  const authority = await lockAuthority(scope);
  await lockManagedUser(scope, id, authority);
  await assertAdministratorRemains(scope, authority, id, null);
  await deleteRecord(scope, 'users', id);
}

export async function createAdministrator(
  scope: Scope,
  person: Pick<Row<'users'>, 'name' | 'email' | 'password_hash'>,
): Promise<void> {
  if (await findUserByLogin(scope.db, person.email)) throw alreadyTaken('email');
  await insertRecord(scope, 'users', {
    ...person,
    username: person.email,
    role_id: await roleId(scope.db, ADMIN_ROLE),
  });
}
