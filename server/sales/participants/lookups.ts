import { SELLER_PARTICIPANT } from '@shared/api/sales/participants';
import { lookupList } from '../../platform/lookups/declaration';

export const participantTypes = lookupList({
  table: 'participant_types',
  title: 'Tipos de participante',
  area: 'Comercial',
  protectedIds: [SELLER_PARTICIPANT],
});
