// What another import also holds or needs is not removed: it passes to that import, and goes when that one is undone.
import { sql, type RawBuilder } from 'kysely';
import type { Scope } from '../../core/scope';
import type { CreatedTable } from '../../db/tables/imports';

const holders = (table: string, importId: number): RawBuilder<unknown> =>
  sql`select record_id, import_id as heir from import_holds where table_name = ${table} and import_id <> ${importId}`;

export async function passOnActivities({ db }: Scope, importId: number): Promise<void> {
  const others = sql`from import_holds
    where table_name = 'activities' and record_id = activities.id and import_holds.import_id <> ${importId}`;
  const first = (column: string): RawBuilder<unknown> =>
    sql`(select ${sql.ref(`import_holds.${column}`)} ${others} order by import_holds.import_id limit 1)`;
  await sql`update activities set import_id = ${first('import_id')}, import_key = ${first('row_key')}
    where import_id = ${importId} and exists (select 1 ${others})`.execute(db);
}

/** The links by which an import's records, or those that it filled in, may need what another created. */
const LINKS: Record<CreatedTable, string[]> = {
  tickets: [],
  transactions: [],
  contract_prices: [],
  contracts: [],
  contacts: [],
  projects: ['activities.project_id'],
  clients: [
    'activities.client_id',
    'projects.client_id',
    'contacts.client_id',
    'contracts.client_id',
    'transactions.client_id',
    'tickets.client_id',
    'users.client_id',
  ],
  addresses: ['clients.main_address_id'],
  users: ['activities.user_id', 'tickets.user_id', 'tickets.assignee_id'],
};

function users(link: string, importId: number): RawBuilder<unknown>[] {
  const [from = ''] = link.split('.');
  if (from === 'activities')
    return [sql`select distinct ${sql.ref(link)}, import_id from activities where import_id <> ${importId}`];
  return ['import_records', 'import_holds'].map(
    (owners) => sql`select ${sql.ref(link)}, import_id from ${sql.table(from)}
      join ${sql.table(owners)} on table_name = ${from} and record_id = id where import_id <> ${importId}`,
  );
}

/** Call it for a table once those that refer to it have been settled. */
export async function passOnRecords({ db }: Scope, importId: number, table: CreatedTable): Promise<void> {
  const needs = [holders(table, importId), ...LINKS[table].flatMap((link) => users(link, importId))];
  await sql`update import_records set import_id = heirs.heir
    from (select record_id, min(heir) as heir from (${sql.join(needs, sql` union all `)}) as needs group by record_id) as heirs
    where import_id = ${importId} and table_name = ${table} and import_records.record_id = heirs.record_id`.execute(
    db,
  );
}
