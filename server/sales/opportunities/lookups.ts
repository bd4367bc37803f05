import { FIRST_OPPORTUNITY_STATUS } from '@shared/api/sales/opportunities';
import { lookupList } from '../../platform/lookups/declaration';

export const opportunityStatuses = lookupList({
  table: 'opportunity_statuses',
  title: 'Status de oportunidade',
  area: 'Comercial',
  colored: true,
  protectedIds: [FIRST_OPPORTUNITY_STATUS],
  columns: [
    { name: 'won', label: 'Ganha', kind: 'flag', hint: 'Só uma oportunidade ganha pode virar venda.' },
    {
      name: 'lost',
      label: 'Perdida',
      kind: 'flag',
      hint: 'As ganhas e as perdidas saem do funil do painel.',
    },
  ],
  check: ({ won, lost }) =>
    Boolean(won && lost) && { field: 'lost', message: 'Um status não pode ser de ganho e de perda' },
});
