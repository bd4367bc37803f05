import { sql, type Expression, type SqlBool } from 'kysely';
import type { Day } from '@shared/domain/calendar';
import { dayOf } from '@shared/domain/time';
import { permissionsOf } from '../../core/grants';
import { can, type Scope, type SignedInScope } from '../../core/scope';
import { allOf, isAmong } from '../../db/lists';

/** A user as the hours rules see them. */
export interface Person {
  id: number;
  name: string;
  active: number;
  /** Whether their role logs hours, so that a month without any is worth a row. */
  keepsTime: boolean;
  created_on: Day;
  hired_on: Day | null;
  left_on: Day | null;
  has_bank: number;
  bank_starts_on: Day | null;
  payroll_code: string | null;
}

/** The day from which the person's time is followed here: their bank's start date, or else their creation. */
export const followedFrom = (person: Person): Day => person.bank_starts_on ?? person.created_on;

/** `which` is a condition on `users`. They come by name. */
export async function loadPeople({ db, zone }: Scope, which: Expression<SqlBool>): Promise<Person[]> {
  const rows = await db
    .selectFrom('users')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .leftJoin('employments', 'employments.user_id', 'users.id')
    .select([
      'users.id',
      'users.name',
      'users.active',
      'users.client_id',
      'users.created_at',
      'roles.slug',
      'roles.permissions',
    ])
    .select(['hired_on', 'left_on', 'has_bank', 'bank_starts_on', 'payroll_code'])
    .where(which)
    .orderBy(sql`fold(users.name)`)
    .orderBy('users.id')
    .execute();
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    active: row.active,
    keepsTime: row.client_id === null && permissionsOf(row).includes('activities.timer'),
    created_on: dayOf(row.created_at, zone),
    hired_on: row.hired_on,
    left_on: row.left_on,
    has_bank: row.has_bank ?? 1,
    bank_starts_on: row.bank_starts_on,
    payroll_code: row.payroll_code,
  }));
}

export interface PeopleFilter {
  userIds?: (number | null | undefined)[];
  teamIds?: (number | null | undefined)[];
}

const given = (ids: PeopleFilter['userIds'] = []): number[] => ids.filter((id) => typeof id === 'number');

/** The row rule for hours, on any column that holds a user's id: without `activities.all`, the actor alone. */
export const isVisibleUser = (scope: SignedInScope, column: string): Expression<SqlBool> =>
  allOf(can(scope, 'activities.all') ? [] : [sql`${sql.ref(column)} = ${scope.actor.id}`]);

/** The people whose hours the actor may see, narrowed by a request's filters. */
export function visiblePeople(scope: SignedInScope, filter: PeopleFilter): Promise<Person[]> {
  const [userIds, teamIds] = [given(filter.userIds), given(filter.teamIds)];
  const conditions = [isVisibleUser(scope, 'users.id')];
  if (userIds.length > 0) conditions.push(isAmong('users.id', userIds));
  if (teamIds.length > 0)
    conditions.push(sql`users.id in (select user_id from team_users where ${isAmong('team_id', teamIds)})`);
  return loadPeople(scope, allOf(conditions));
}
