import { quoteItems, quotes } from '@shared/api/sales/quotes';
import { partRoutes } from '../../../http/part-routes';
import { lookupRoute } from '../../../platform/lookups/list-route';
import { OF_OPPORTUNITY } from '../changes';
import { checkedAmount, hundredths } from '../../lines';
import { quoteItemTypes } from './lookups';
import { readQuoteItems, readQuotes } from './queries';

export const routes = [
  ...partRoutes(quotes, { table: 'quotes', owner: OF_OPPORTUNITY, read: readQuotes }),

  ...partRoutes(quoteItems, {
    table: 'quote_items',
    owner: { table: 'quotes', column: 'quote_id', param: 'quoteId' },
    within: OF_OPPORTUNITY,
    read: (scope, quoteId) => readQuoteItems(scope, [quoteId]),
    columns(_scope, sent, stored) {
      const quantity = hundredths(sent.quantity) ?? stored?.quantity ?? 0;
      checkedAmount(
        'item_amount',
        { cents: sent.item_amount ?? stored?.item_amount ?? 0, fraction: 0 },
        quantity,
      );
      return {
        ...sent,
        quantity,
        item_currency: sent.item_currency ?? stored?.item_currency ?? 'BRL',
        tax_iss: hundredths(sent.tax_iss),
        tax_icms: hundredths(sent.tax_icms),
        tax_ipi: hundredths(sent.tax_ipi),
        tax_cofins: hundredths(sent.tax_cofins),
      };
    },
  }),

  lookupRoute(quoteItems.types, quoteItemTypes),
];
