import { isHandedOver } from '@shared/api/sales/opportunities';
import { FIRST_SALE_STATUS } from '@shared/api/sales/sales';
import { toInstant, type Instant } from '@shared/domain/time';
import { insertRecord, updateRecord } from '../../core/records';
import { invalid } from '../../core/refusals';
import { findSalesOfDeals, shortId } from '../sales/deals';
import { HANDED_OVER } from '../sales/handed-over';
import { dealFields, saveDeals } from './deals';
import { closeDateOf } from './opportunities';
import { findParties, partyFields } from './parties';
import { ITEM_FIELDS, readItems, type Items } from './products';
import { saveItems } from './sale-items';
import { changedSince, hasAny, type Step } from './step';
import { currencyOf, idOf, nameOf, soqlList, textAt } from './values';

export interface Won {
  sale: { title: string; client_id: number; description?: string; author_id?: number; sold_at?: Instant };
  items: Items;
}

export const saleStep: Step<Won> = {
  kind: 'sales',
  object: 'Opportunity',
  condition: 'IsWon = true',
  fields: (settings) => ['Description', 'CloseDate', ...partyFields(settings), ...dealFields(settings)],

  async complete(org, records) {
    const items = await org.all(
      `SELECT ${ITEM_FIELDS.join(', ')} FROM OpportunityLineItem WHERE OpportunityId IN ${soqlList(records.map(idOf))} ORDER BY Id`,
    );
    return records.map((record) => ({
      ...record,
      items: items.filter(({ OpportunityId }) => OpportunityId === record.Id),
    }));
  },

  async open(scope, settings, records) {
    const ids = records.map(idOf);
    await saveDeals(scope, settings, records);
    const partiesOf = await findParties(scope, settings, records);
    // Locked, so that nobody makes one of their sales by hand meanwhile.
    const opportunities = await scope.db
      .selectFrom('opportunities')
      .select(['id', 'sales_force_id', 'contract_id', 'project_id', 'products_sale_id'])
      .where('sales_force_id', 'in', ids)
      .orderBy('id')
      .forNoKeyUpdate()
      .execute();
    const known = await findSalesOfDeals(scope, ids);

    return async (record, last) => {
      const sales_force_id = idOf(record);
      const opportunity = opportunities.find((row) => row.sales_force_id === sales_force_id);
      const stored = known.find(({ deal }) => deal === shortId(sales_force_id));
      if (opportunity && isHandedOver(opportunity)) return { result: 'skipped', notes: [HANDED_OVER] };

      const { client_id, user_id } = partiesOf(record);
      if (!client_id) throw invalid('client_id', 'A oportunidade não tem conta no Salesforce');
      const currency = currencyOf(record, settings);
      if (!currency) throw invalid('currency', 'A moeda da oportunidade não é BRL, USD nem EUR');
      const closed = closeDateOf(record);
      const sale = {
        title: nameOf(record),
        client_id,
        description: textAt(record, 'Description', 10_000),
        author_id: user_id,
        sold_at: closed ? toInstant(closed, scope.zone) : undefined,
      };
      const { items, notes } = readItems(record, currency);
      const snapshot = { sale, items };
      const changes = changedSince(last?.sale, sale);
      const isTaken = known.some(({ opportunity_id }) => opportunity_id === opportunity?.id);
      if (stored && !stored.opportunity_id && !isTaken)
        await updateRecord(scope, 'sales', stored.id, { opportunity_id: opportunity?.id });
      const sameItems = JSON.stringify(last?.items) === JSON.stringify(items);
      if ((sameItems && !hasAny(changes)) || stored?.follows_crm === 0)
        return { result: 'unchanged', snapshot };

      if (stored) {
        await updateRecord(scope, 'sales', stored.id, changes);
        const target = { saleId: stored.id, dealId: sales_force_id };
        notes.push(...(await saveItems(scope, target, items, last?.items ?? {})));
        return { result: 'updated', snapshot, notes };
      }
      const { id } = await insertRecord(scope, 'sales', {
        ...sale,
        description: sale.description ?? sale.title,
        author_id: sale.author_id ?? scope.actor.id,
        sold_at: sale.sold_at ?? scope.now,
        status_id: FIRST_SALE_STATUS,
        opportunity_id: opportunity?.id,
        sales_force_id,
        follows_crm: 1,
      });
      await saveItems(scope, { saleId: id, dealId: sales_force_id }, items, {});
      return { result: 'created', snapshot, notes };
    };
  },
};
