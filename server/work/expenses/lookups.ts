import { lookupList } from '../../platform/lookups/declaration';

export const expenseCenters = lookupList({
  table: 'expense_centers',
  title: 'Centros de custo',
  area: 'Despesas',
  columns: [{ name: 'abbrev', label: 'Sigla', kind: 'text', required: true }],
});
