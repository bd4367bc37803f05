import { sql } from 'kysely';
import type { Body } from '@shared/api/core/endpoint';
import type { sales } from '@shared/api/sales/sales';
import { toInstant } from '@shared/domain/time';
import { findRecord, insertRecord, lockRecord, updateRecord, type Row } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { findSalesOfDeals, shortId } from './deals';
import { assertNotHandedOver } from './handed-over';

const FIELD = 'sales_force_id';

/** The opportunity of the deal that a sale is about to name. Refuses a deal that has another sale. */
async function claimDeal(scope: Scope, crmId: string, saleId = 0): Promise<number | undefined> {
  const opportunity = await scope.db
    .selectFrom('opportunities')
    .select('id')
    .where(sql`substr(sales_force_id, 1, 15)`, '=', shortId(crmId))
    .forNoKeyUpdate()
    .executeTakeFirst();
  // Other CRMs' ids may be of any length, and two of them may begin alike.
  if (!opportunity && !/^006[a-z\d]{12}([a-z\d]{3})?$/i.test(crmId)) return undefined;
  const rival = (await findSalesOfDeals(scope, [crmId])).find(({ id }) => id !== saleId);
  if (rival) throw invalid(FIELD, `Este negócio já tem a venda "${rival.title}"`, 'unique');
  return opportunity?.id;
}

/** The sale's opportunity once its CRM id changes. */
async function opportunityAfter(
  scope: Scope,
  sale: Row<'sales'>,
  crmId: string | null,
): Promise<number | null> {
  const own = sale.opportunity_id ? await findRecord(scope, 'opportunities', sale.opportunity_id) : undefined;
  const [typed, wanted] = [shortId(sale.sales_force_id ?? ''), shortId(crmId ?? '')];
  const deal = own?.sales_force_id ? shortId(own.sales_force_id) : undefined;
  // Only a link that was typed can be typed away. Any other would leave the deal open to a second sale.
  const isBound = sale.follows_crm === 1 || (deal !== undefined && deal !== typed);
  if (isBound && wanted !== (deal ?? typed) && (crmId || sale.follows_crm))
    throw invalid(FIELD, 'Esta venda veio de uma oportunidade do Salesforce, e não pode passar a outra');
  const named = crmId ? await claimDeal(scope, crmId, sale.id) : undefined;
  return own && (isBound || !deal) ? own.id : (named ?? null);
}

export async function createSale(
  scope: Scope,
  { datetime, ...fields }: Body<typeof sales.create>,
): Promise<number> {
  const sold_at = datetime ? toInstant(datetime, scope.zone) : scope.now;
  const opportunity_id = fields.sales_force_id ? await claimDeal(scope, fields.sales_force_id) : undefined;
  const sale = await insertRecord(scope, 'sales', { ...fields, sold_at, opportunity_id });
  await assertNotHandedOver(scope, sale);
  return sale.id;
}

export async function updateSale(
  scope: Scope,
  id: number,
  { datetime, ...fields }: Body<typeof sales.update>,
): Promise<void> {
  const sale = await lockRecord(scope, 'sales', id);
  const { sales_force_id: crmId = sale.sales_force_id } = fields;
  const after = await updateRecord(scope, 'sales', id, {
    ...fields,
    sold_at: datetime ? toInstant(datetime, scope.zone) : undefined,
    opportunity_id: crmId === sale.sales_force_id ? undefined : await opportunityAfter(scope, sale, crmId),
  });
  await assertNotHandedOver(scope, after);
}
