import { addDays, type Day } from '@shared/domain/calendar';
import { isCnpj } from '@shared/domain/cnpj';
import { atClockTime, dayOf, HOUR } from '@shared/domain/time';
import { ALL_PERMISSIONS, type RoleSlug } from '@shared/permissions';
import type { Row } from '../../core/records';
import type { Scope, SignedInScope } from '../../core/scope';

export const daysAgo = ({ now, zone }: Scope, days: number): Day => addDays(dayOf(now, zone), -days);

/** The scope at an hour of an earlier day, so that records get believable stamps. Never later than now. */
export const backThen = <S extends Scope>(scope: S, days: number, hour = 10): S => ({
  ...scope,
  now: Math.min(scope.now, atClockTime(daysAgo(scope, days), Math.round(hour * HOUR), scope.zone)),
});

export const actingAs = (scope: Scope, { id, name, client_id }: Row<'users'>): SignedInScope => ({
  ...scope,
  actor: { id, name, client_id, role_permissions: ALL_PERMISSIONS },
});

export const peopleIn = ({ db }: Scope, ...roles: RoleSlug[]): Promise<Row<'users'>[]> =>
  db
    .selectFrom('users')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .selectAll('users')
    .where('roles.slug', 'in', roles)
    .orderBy('users.id')
    .execute();

/** Valid, yet plainly no real company's: `EX.EMP.LO1/0001-NN`. Takes 0 to 35. */
export function exampleCnpj(number: number): string {
  const root = `EXEMPLO${number.toString(36).toUpperCase()}0001`;
  return (
    Array.from({ length: 100 }, (_, digits) => root + String(digits).padStart(2, '0')).find(isCnpj) ?? root
  );
}
