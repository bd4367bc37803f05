import { sql } from 'kysely';
import { hourlyRates, type HourlyRate } from '@shared/api/billing/prices';
import type { Body, Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { differences } from '../../core/audit';
import { present, presentReference, presentStamps } from '../../core/present';
import { deleteRecord, insertRecord, lockRecord, updateRecord, type Row } from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { allOf, paginate, refine, type RowOf } from '../../db/lists';
import { INVOICED } from '../../work/ledger/invoiced';
import { lockAllHours } from '../../work/ledger/locks';

type SentRate = Body<typeof hourlyRates.create>;
type RateFields = Omit<Row<'hourly_rates'>, 'id' | 'created_at' | 'updated_at'>;

/** The number of a live invoice that used the rate. */
const USED_BY = sql<number | null>`(select number from invoices
  where id = (select invoice_id from activity_slices where rate_id = rates.id limit 1))`;

const selectRates = ({ db }: Scope) =>
  db
    .selectFrom('hourly_rates as rates')
    .leftJoin('clients', 'clients.id', 'rates.client_id')
    .leftJoin('projects', 'projects.id', 'rates.project_id')
    .leftJoin('users', 'users.id', 'rates.user_id')
    .selectAll('rates')
    .select([
      'clients.name as client_name',
      'projects.name as project_name',
      'users.name as user_name',
      USED_BY.as('used_by'),
    ]);

const presentRate = ({ zone }: Scope, row: RowOf<typeof selectRates>): HourlyRate =>
  present(hourlyRates.show.response, row, {
    client: presentReference(row.client_id, row.client_name),
    project: presentReference(row.project_id, row.project_name),
    user: presentReference(row.user_id, row.user_name),
    invoiced: row.used_by !== null,
    ...presentStamps(row, zone),
  });

const findRate = async (scope: Scope, id: number) =>
  found(await selectRates(scope).where('rates.id', '=', id).executeTakeFirst());

export const readRate = async (scope: Scope, id: number): Promise<HourlyRate> =>
  presentRate(scope, await findRate(scope, id));

export function listRates(scope: Scope, query: Query<typeof hourlyRates.list>): Promise<Page<HourlyRate>> {
  const matching = refine(selectRates(scope), query, {
    search: ['clients.name', 'projects.name', 'users.name'],
    filters: {
      'rates.client_id': query.client_id,
      'rates.project_id': query.project_id,
      'rates.user_id': query.user_id,
    },
    sorts: {
      starts_on: 'rates.starts_on',
      hourly_rate: 'rates.hourly_rate',
      client: { text: 'clients.name' },
      project: { text: 'projects.name' },
      user: { text: 'users.name' },
      id: 'rates.id',
    },
    defaultSort: { key: 'starts_on', direction: 'desc' },
  });
  return paginate(matching, query, (rows) => rows.map((row) => presentRate(scope, row)));
}

async function assertUnused(scope: Scope, id: number): Promise<void> {
  const { used_by } = await findRate(scope, id);
  if (used_by)
    throw conflict(
      `Este valor da hora foi usado na fatura nº ${used_by}. Crie outro, com a data em que passa a valer.`,
      INVOICED,
    );
}

function fieldsOf({
  starts_on,
  hourly_rate,
  client_id = null,
  project_id = null,
  user_id = null,
}: SentRate): RateFields {
  if (user_id && !project_id)
    throw invalid('project_id', 'O valor de uma pessoa vale em um projeto. Escolha qual.');
  return { starts_on, hourly_rate, client_id: project_id ? null : client_id, project_id, user_id };
}

/** The rate for the same work from the same day. */
const findTwin = ({ db }: Scope, fields: RateFields): Promise<Row<'hourly_rates'> | undefined> =>
  db
    .selectFrom('hourly_rates')
    .selectAll()
    .where('starts_on', '=', fields.starts_on)
    .where(
      allOf(
        (['client_id', 'project_id', 'user_id'] as const).map(
          (column) => sql`coalesce(${sql.ref(column)}, 0) = ${fields[column] ?? 0}`,
        ),
      ),
    )
    .executeTakeFirst();

async function changeRate(scope: Scope, stored: Row<'hourly_rates'>, fields: RateFields): Promise<number> {
  if (Object.keys(differences(stored, fields)).length > 0) await assertUnused(scope, stored.id);
  return (await updateRecord(scope, 'hourly_rates', stored.id, fields)).id;
}

/** It takes the place of one for the same work from the same day. */
export async function createRate(scope: Scope, sent: SentRate): Promise<number> {
  await lockAllHours(scope);
  const fields = fieldsOf(sent);
  const twin = await findTwin(scope, fields);
  return twin ? changeRate(scope, twin, fields) : (await insertRecord(scope, 'hourly_rates', fields)).id;
}

export async function updateRate(scope: Scope, id: number, sent: Partial<SentRate>): Promise<void> {
  await lockAllHours(scope);
  const stored = await lockRecord(scope, 'hourly_rates', id);
  const fields = fieldsOf({ ...stored, ...sent });
  if (((await findTwin(scope, fields))?.id ?? id) !== id)
    throw invalid(
      'starts_on',
      'Já há um valor para este trabalho a partir deste dia. Altere-o, ou escolha outro dia.',
    );
  await changeRate(scope, stored, fields);
}

export async function deleteRate(scope: Scope, id: number): Promise<void> {
  await lockAllHours(scope);
  await assertUnused(scope, id);
  await deleteRecord(scope, 'hourly_rates', id);
}
