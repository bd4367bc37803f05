import { lookupList } from '../../../platform/lookups/declaration';

export const quoteItemTypes = lookupList({
  table: 'quote_item_types',
  title: 'Tipos de item de cotação',
  area: 'Comercial',
  closed: true,
  protectedIds: [1, 2, 3, 4],
});
