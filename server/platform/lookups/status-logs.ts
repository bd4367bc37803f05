// The history of a record's statuses, which projects, tickets and opportunities keep alike.
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Lookup, Reference } from '@shared/api/core/replies';
import { presentLookup, presentReference } from '../../core/present';
import type { Row } from '../../core/records';
import type { Db } from '../../db/database';
import type { Tables } from '../../db/tables';

type Owner = 'project' | 'ticket' | 'opportunity';
type Names = { name: string; color: string | null; user_name: string | null };
type StatusLog<Of extends Owner> = Row<`${Of}_status_logs`> & Names;
type Logged = { id: number; status_id: number; user_id: number | null };

/** Newest first. */
export function selectStatusLogs<Of extends Owner>(
  db: Db,
  owner: Of,
  ownerId: number,
): SelectQueryBuilder<Tables, never, StatusLog<Of>> {
  return db
    .selectFrom(sql<Logged>`${sql.table(`${owner}_status_logs`)}`.as('logs'))
    .innerJoin(sql<Lookup>`${sql.table(`${owner}_statuses`)}`.as('statuses'), 'statuses.id', 'logs.status_id')
    .leftJoin('users', 'users.id', 'logs.user_id')
    .selectAll('logs')
    .select(['statuses.name', 'statuses.color', 'users.name as user_name'])
    .where(sql.ref(`logs.${owner}_id`), '=', ownerId)
    .orderBy('logs.id', 'desc') as never;
}

export const presentStatusLog = (
  row: Logged & Names,
): { id: number; status: Lookup; user: Reference | null } => ({
  id: row.id,
  status: presentLookup({ ...row, id: row.status_id }),
  user: presentReference(row.user_id, row.user_name),
});
