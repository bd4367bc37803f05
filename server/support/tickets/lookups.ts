import { TICKET_STATUS } from '@shared/api/support/tickets';
import { lookupList } from '../../platform/lookups/declaration';

export const ticketStatuses = lookupList({
  table: 'ticket_statuses',
  title: 'Status de ticket',
  area: 'Suporte',
  colored: true,
  closed: true,
  protectedIds: Object.values(TICKET_STATUS),
});

export const ticketPriorities = lookupList({
  table: 'ticket_priorities',
  title: 'Prioridades de ticket',
  area: 'Suporte',
  colored: true,
  columns: [
    {
      name: 'is_default',
      label: 'Padrão',
      kind: 'flag',
      hint: 'Vem escolhida em um novo ticket, e vale para os abertos por e-mail.',
    },
  ],
  single: 'is_default',
});
