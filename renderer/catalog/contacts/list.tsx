import { useOffers } from '@renderer/stores/access';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { contacts, type Contact } from '@shared/api/catalog/contacts';
import type { ReactNode } from 'react';
import { ClientPicker } from '../clients/picker';
import { CONTACT_COLUMNS } from './columns';
import { contactScreens } from './screens';

const { name, ...others } = CONTACT_COLUMNS;
const COLUMNS: Column<Contact>[] = [
  { ...name, detail: ({ client }) => client?.name },
  ...Object.values(others),
];

export default function ContactList(): ReactNode {
  const list = useList(contacts.list, { sort: 'display_name:asc' });
  const hasClients = useOffers(contacts.list.query.entries.client_id);
  return (
    <ListPage list={list} columns={COLUMNS} screens={contactScreens}>
      {hasClients && <ClientPicker {...list.filter('client_id')} />}
    </ListPage>
  );
}
