import { FIRST_SALE_STATUS } from '@shared/api/sales/sales';
import { toInstant, type Instant } from '@shared/domain/time';
import { insertRecord, updateRecord } from '../../core/records';
import { invalid } from '../../core/refusals';
import { closeDateOf } from './opportunities';
import { findParties, partyFields } from './parties';
import { ITEM_FIELDS, readItems, saveItems, type Items } from './sale-items';
import { changedSince, hasAny, type Step } from './step';
import { currencyFields, currencyOf, idOf, nameOf, soqlList, textAt } from './values';

interface Won {
  sale: { title: string; client_id: number; description?: string; author_id?: number; sold_at?: Instant };
  items: Items;
}

/** Salesforce's screens show an id without its last three characters, and so people type it. */
const spellings = (id: string): string[] => [id, id.slice(0, 15)];

export const saleStep: Step<Won> = {
  kind: 'sales',
  object: 'Opportunity',
  condition: 'IsWon = true',
  fields: (settings) => [
    'Description',
    'CloseDate',
    'Amount',
    ...partyFields(settings),
    ...currencyFields(settings),
  ],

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
    const partiesOf = await findParties(scope, settings, records);
    const opportunities = await scope.db
      .selectFrom('opportunities')
      .leftJoin('sales', 'sales.opportunity_id', 'opportunities.id')
      .select(['opportunities.id', 'opportunities.sales_force_id', 'sales.id as sale_id'])
      .where('opportunities.sales_force_id', 'in', ids)
      .execute();
    const known = await scope.db
      .selectFrom('sales')
      .select(['id', 'sales_force_id'])
      .where('sales_force_id', 'in', ids.flatMap(spellings))
      .execute();

    return async (record, last) => {
      const sales_force_id = idOf(record);
      const opportunity = opportunities.find((row) => row.sales_force_id === sales_force_id);
      const stored = known.find((sale) => spellings(sales_force_id).includes(sale.sales_force_id ?? ''));
      if (stored ? !last : opportunity?.sale_id)
        return {
          result: 'skipped',
          notes: ['Esta oportunidade já tem uma venda feita aqui, que ficou como estava'],
        };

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
      const snapshot = { sale, items: readItems(record, currency) };
      const changes = changedSince(last?.sale, sale);
      const sameItems = JSON.stringify(last?.items) === JSON.stringify(snapshot.items);
      if (sameItems && !hasAny(changes)) return { result: 'unchanged', snapshot };

      if (stored) {
        await updateRecord(scope, 'sales', stored.id, changes);
        return {
          result: 'updated',
          snapshot,
          notes: await saveItems(scope, stored.id, snapshot.items, last?.items ?? {}),
        };
      }
      const { id } = await insertRecord(scope, 'sales', {
        ...sale,
        description: sale.description ?? sale.title,
        author_id: sale.author_id ?? scope.actor.id,
        sold_at: sale.sold_at ?? scope.now,
        status_id: FIRST_SALE_STATUS,
        opportunity_id: opportunity?.id,
        sales_force_id,
      });
      await saveItems(scope, id, snapshot.items, {});
      return { result: 'created', snapshot };
    };
  },
};
