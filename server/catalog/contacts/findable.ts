import { contacts } from '@shared/api/catalog/contacts';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'contacts',
  calls: contacts,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db
        .selectFrom('contacts')
        .leftJoin('clients', 'clients.id', 'contacts.client_id')
        .select(['contacts.id', 'display_name as title', 'clients.name as detail']),
      ['display_name', 'contacts.email', 'phone_main', 'phone_mobile', 'clients.name'],
    ),
};
