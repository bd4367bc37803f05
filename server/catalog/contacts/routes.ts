import { contacts } from '@shared/api/catalog/contacts';
import { recordRoutes } from '../../http/record-routes';
import { listContacts, readContact } from './queries';

export const routes = recordRoutes(contacts, 'contacts', { list: listContacts, read: readContact });
