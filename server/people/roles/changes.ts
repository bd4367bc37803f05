import { randomUUID } from 'node:crypto';
import type { Body } from '@shared/api/core/endpoint';
import type { roles } from '@shared/api/people/roles';
import { fold } from '@shared/domain/search';
import { ADMIN_ROLE, ALL_PERMISSIONS, isBuiltInRole } from '@shared/permissions';
import { alreadyTaken, deleteRecord, insertRecord, lockRecord, updateRecord } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import { lockAuthority } from './authority';

const HOLDS_MORE = 'Você não pode alterar nem remover um perfil com permissões que você não tem';

async function assertNameFree({ db }: Scope, name: string, ownId = 0): Promise<void> {
  const others = await db.selectFrom('roles').select('name').where('id', '!=', ownId).execute();
  if (others.some((other) => fold(other.name) === fold(name))) throw alreadyTaken('name');
}

export async function createRole(
  scope: SignedInScope,
  { name, permissions, requires_two_factor }: Body<typeof roles.create>,
): Promise<number> {
  const { assertCovered } = await lockAuthority(scope);
  // Never made from the name: a slug such as `admin` carries rules.
  const role = { name, slug: `custom-${randomUUID()}`, permissions: JSON.stringify(permissions) };
  assertCovered(role);
  await assertNameFree(scope, name);
  return (await insertRecord(scope, 'roles', { ...role, requires_two_factor })).id;
}

export async function updateRole(
  scope: SignedInScope,
  id: number,
  { name, permissions, requires_two_factor }: Body<typeof roles.update>,
): Promise<void> {
  const { assertCovered } = await lockAuthority(scope);
  const role = await lockRecord(scope, 'roles', id);
  assertCovered(role, HOLDS_MORE);
  if (role.slug === ADMIN_ROLE && permissions && permissions.length < ALL_PERMISSIONS.length) {
    throw invalid('permissions', 'O perfil de administrador tem sempre todas as permissões');
  }
  const granted = permissions && JSON.stringify(permissions);
  if (granted) assertCovered({ ...role, permissions: granted });
  if (name) await assertNameFree(scope, name, id);
  await updateRecord(scope, 'roles', id, { name, permissions: granted, requires_two_factor });
}

export async function deleteRole(scope: SignedInScope, id: number): Promise<void> {
  const { assertCovered } = await lockAuthority(scope);
  const role = await lockRecord(scope, 'roles', id);
  assertCovered(role, HOLDS_MORE);
  if (isBuiltInRole(role.slug))
    throw conflict(`O perfil ${role.name} faz parte do sistema e não pode ser removido`);
  await deleteRecord(scope, 'roles', id);
}
