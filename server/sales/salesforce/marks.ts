// Where each kind's next reading starts.
import type { SyncKind } from '@shared/api/sales/salesforce';
import { MINUTE, toIso, type Instant } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import type { SalesforceSettings } from './settings';
import { soqlList } from './values';

/** A change may become visible in Salesforce some time after its stamp. */
const OVERLAP = 5 * MINUTE;
/** As many ids as fit in a query's address. */
const MOST_RETRIES = 300;

const describe = ({ url, client_id, cnpj_field, cpf_field, currency, stages }: SalesforceSettings): string =>
  JSON.stringify([url, client_id, cnpj_field, cpf_field, currency, stages]);

/** A SOQL condition. Undefined when all must be read: at first, and after the settings change. */
export async function unreadCondition(
  { db }: Scope,
  kind: SyncKind,
  settings: SalesforceSettings,
): Promise<string | undefined> {
  const mark = await db
    .selectFrom('salesforce_marks')
    .selectAll()
    .where('kind', '=', kind)
    .executeTakeFirst();
  if (mark?.settings !== describe(settings)) return undefined;
  const changed = `SystemModstamp >= ${toIso(mark.read_until - OVERLAP)}`;
  return mark.retry_ids ? `(${changed} OR Id IN ${soqlList(mark.retry_ids.split(','))})` : changed;
}

/** With too many records to retry by id, the mark stays, and they are read again all the same. */
export async function moveMark(
  { db }: Scope,
  kind: SyncKind,
  settings: SalesforceSettings,
  read: { until: Instant; retryIds: string[] },
): Promise<void> {
  if (read.retryIds.length > MOST_RETRIES) return;
  const mark = { settings: describe(settings), read_until: read.until, retry_ids: read.retryIds.join(',') };
  await db
    .insertInto('salesforce_marks')
    .values({ kind, ...mark })
    .onConflict((taken) => taken.column('kind').doUpdateSet(mark))
    .execute();
}
