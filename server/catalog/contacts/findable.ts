import { contacts } from '@shared/api/catalog/contacts';
import { bestMatches, type Findable } from '../../platform/search/matching';
import { hasPhone, typedPhone } from './phone';

export const findable: Findable = {
  kind: 'contacts',
  calls: contacts,
  find(scope) {
    const rows = scope.db
      .selectFrom('contacts')
      .leftJoin('clients', 'clients.id', 'contacts.client_id')
      .select(['contacts.id', 'display_name as title', 'clients.name as detail']);
    const phone = typedPhone(scope.search);
    return phone
      ? bestMatches({ ...scope, search: '' }, rows.where(hasPhone(phone)), ['display_name'])
      : bestMatches(scope, rows, [
          'display_name',
          'contacts.email',
          'phone_main',
          'phone_mobile',
          'clients.name',
        ]);
  },
};
