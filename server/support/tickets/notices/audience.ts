// Who hears of a ticket, on each side.
import { idsOf } from '@shared/domain/rows';
import { ADMIN_ROLE } from '@shared/permissions';
import type { Row } from '../../../core/records';
import { invalid } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { readSetting, writeSetting } from '../../../core/settings';
import { isAmong } from '../../../db/lists';
import { roleId } from '../../../people/roles/queries';
import { peopleInCopy } from '../people/copy-queries';

declare module '../../../core/settings' {
  interface Settings {
    ticket_watchers: { user_ids: number[] };
  }
}

type Ticket = Row<'tickets'>;

const activeStaff = ({ db }: Scope) =>
  db.selectFrom('users').select('id').where('client_id', 'is', null).where('active', '=', 1).orderBy('id');

export async function executorsOf(scope: Scope, { id }: Ticket): Promise<number[]> {
  const executors = scope.db.selectFrom('ticket_executors').select('user_id').where('ticket_id', '=', id);
  return idsOf(await activeStaff(scope).where('id', 'in', executors).execute());
}

export async function readWatchers(scope: Scope): Promise<number[]> {
  const chosen = (await readSetting(scope.db, 'ticket_watchers'))?.user_ids ?? [];
  return idsOf(await activeStaff(scope).where(isAmong('id', chosen)).execute());
}

export async function saveWatchers(scope: Scope, user_ids: number[]): Promise<void> {
  const staff = await activeStaff(scope).where(isAmong('id', user_ids)).execute();
  if (staff.length < user_ids.length) throw invalid('user_ids', 'Escolha apenas usuários internos e ativos');
  await writeSetting(scope, 'ticket_watchers', { user_ids });
}

/** Who must hear that the client wrote: the executors, else the teams, else the watchers, else the administrators. */
export async function responsibleFor(scope: Scope, ticket: Ticket): Promise<number[]> {
  const executors = await executorsOf(scope, ticket);
  if (executors.length > 0) return executors;
  const inTeams = scope.db
    .selectFrom('ticket_teams')
    .innerJoin('team_users', 'team_users.team_id', 'ticket_teams.team_id')
    .select('team_users.user_id')
    .where('ticket_id', '=', ticket.id);
  const members = await activeStaff(scope).where('id', 'in', inTeams).execute();
  if (members.length > 0) return idsOf(members);
  const watchers = await readWatchers(scope);
  if (watchers.length > 0) return watchers;
  return idsOf(
    await activeStaff(scope)
      .where('role_id', '=', await roleId(scope.db, ADMIN_ROLE))
      .execute(),
  );
}

/** The requester and the people in copy. */
export const followersOf = async (scope: Scope, ticket: Ticket): Promise<number[]> => [
  ticket.user_id,
  ...idsOf(await peopleInCopy(scope, ticket)),
];
