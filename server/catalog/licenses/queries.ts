import { sql, type Expression, type SqlBool } from 'kysely';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { licenses, type License } from '@shared/api/catalog/licenses';
import { addDays, type Day } from '@shared/domain/calendar';
import { EXPIRY_WARNING_DAYS, type LicenseSituation } from '@shared/domain/license';
import { dayOf } from '@shared/domain/time';
import { present, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { allOf, containsWord, everyWord, paginate, refine, type RowOf } from '../../db/lists';

const selectLicenses = (db: Db) =>
  db
    .selectFrom('licenses')
    .innerJoin('products', 'products.id', 'licenses.product_id')
    .innerJoin('product_modules as modules', 'modules.id', 'licenses.module_id')
    .innerJoin('clients', 'clients.id', 'licenses.client_id')
    .selectAll('licenses')
    .select(['products.name as product_name', 'modules.name as module_name', 'clients.name as client_name']);

const presentLicense = (row: RowOf<typeof selectLicenses>, zone: string): License =>
  present(licenses.show.response, row, {
    product: { id: row.product_id, name: row.product_name },
    module: { id: row.module_id, name: row.module_name },
    client: { id: row.client_id, name: row.client_name },
    ...presentStamps(row, zone),
  });

export async function readLicense({ db, zone }: Scope, id: number): Promise<License> {
  return presentLicense(
    found(await selectLicenses(db).where('licenses.id', '=', id).executeTakeFirst()),
    zone,
  );
}

export async function readLicenseText({ db }: Scope, id: number): Promise<string> {
  const texts = db.selectFrom('license_texts').select('content').where('license_id', '=', id);
  return found(await texts.executeTakeFirst()).content;
}

const EXPIRY = sql.ref('licenses.expires_at');
const EXPIRY_AS_SHOWN = sql`coalesce(
  substr(${EXPIRY}, 9, 2) || '/' || substr(${EXPIRY}, 6, 2) || '/' || substr(${EXPIRY}, 1, 4), 'perpetua')`;

/** People search for what the list shows: `01/05/2026`, `Perpétua`, `1.500`. */
const placesOf = (word: string): Expression<SqlBool>[] => [
  ...['products.name', 'modules.name', 'clients.name', 'licenses.expires_at'].map((column) =>
    containsWord(column, word),
  ),
  containsWord(EXPIRY_AS_SHOWN, word),
  containsWord(sql`cast(licenses.max_itens as text)`, word.replaceAll('.', '') || word),
];

function inSituation(situation: LicenseSituation, today: Day): Expression<SqlBool> {
  const horizon = addDays(today, EXPIRY_WARNING_DAYS);
  if (situation === 'expired') return sql`${EXPIRY} < ${today}`;
  if (situation === 'expiring') return sql`${EXPIRY} between ${today} and ${horizon}`;
  return sql`(${EXPIRY} is null or ${EXPIRY} > ${horizon})`;
}

export function listLicenses(
  { db, now, zone }: Scope,
  query: Query<typeof licenses.list>,
): Promise<Page<License>> {
  const conditions = [everyWord(query.search, placesOf)];
  if (query.situation) conditions.push(inSituation(query.situation, dayOf(now, zone)));
  const matching = refine(selectLicenses(db).where(allOf(conditions)), query, {
    filters: { 'licenses.product_id': query.product_id, 'licenses.client_id': query.client_id },
    sorts: {
      product: { text: 'products.name' },
      module: { text: 'modules.name' },
      client: { text: 'clients.name' },
      expires_at: 'licenses.expires_at',
      max_itens: 'licenses.max_itens',
      created_at: 'licenses.created_at',
      id: 'licenses.id',
    },
    defaultSort: { key: 'created_at', direction: 'desc' },
  });
  return paginate(matching, query, (rows) => rows.map((row) => presentLicense(row, zone)));
}
