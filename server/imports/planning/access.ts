import { IMPORT_ACCESS, type ImportSettings } from '@shared/api/imports/imports';
import type { ImportKind } from '@shared/domain/import-fields';
import type { Permission } from '@shared/permissions';
import { refusal } from '../../core/refusals';
import { can, type Scope, type SignedInScope } from '../../core/scope';

export function assertMay(scope: SignedInScope, permission: Permission, action: string): void {
  if (!can(scope, permission)) throw refusal(403, 'FORBIDDEN', `Você não tem permissão para ${action}.`);
}

/** An import may create only what its author could create by hand. */
export function assertMayImport(scope: SignedInScope, kind: ImportKind, settings: ImportSettings = {}): void {
  assertMay(scope, IMPORT_ACCESS[kind], 'importar estes registros');
  if (kind !== 'clients' && settings.create_clients) assertMay(scope, 'clients.store', 'criar clientes');
  if (kind !== 'hours') return;
  const { people = [], create_people, create_projects, default_user_id } = settings;
  const createsPeople = Boolean(create_people) || people.some(({ create }) => create);
  const userIds = [default_user_id, ...people.map(({ user_id }) => user_id)];
  if (createsPeople) assertMay(scope, 'users.store', 'criar usuários');
  if (create_projects) assertMay(scope, 'projects.store', 'criar projetos');
  if (createsPeople || userIds.some((id) => id && id !== scope.actor.id))
    assertMay(scope, 'activities.all', 'importar horas de outras pessoas');
}

/** Why a row may not change a stored record. The command line has no actor, and may. */
export const updateRefusal = (scope: Scope, permission: Permission): string | undefined =>
  scope.actor && !can(scope, permission)
    ? 'A linha muda um registro que já existe, e você não tem permissão para editá-lo'
    : undefined;
