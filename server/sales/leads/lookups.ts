import { lookupList } from '../../platform/lookups/declaration';
import { CONVERTED } from './convert';

export const leadStatuses = lookupList({
  table: 'lead_statuses',
  title: 'Status de lead',
  area: 'Comercial',
  colored: true,
  protectedIds: [CONVERTED],
});
