import type { RecordSlotProps } from '@renderer/routing/slots';
import { useOffers } from '@renderer/stores/access';
import { CreateButton } from '@renderer/ui/links';
import { SubList } from '@renderer/ui/record/sub-list';
import { contacts } from '@shared/api/catalog/contacts';
import type { ReactNode } from 'react';
import { CONTACT_COLUMNS } from './columns';
import { contactScreens } from './screens';

const { name, email, phone } = CONTACT_COLUMNS;

export default function ClientContacts({ id }: RecordSlotProps): ReactNode {
  if (!useOffers(contacts.list.query.entries.client_id)) return null;
  return (
    <SubList
      title="Contatos"
      endpoint={contacts.list}
      input={{ query: { client_id: id } }}
      columns={[name, email, phone]}
      show={contactScreens.show}
      empty="Nenhum contato"
      actions={
        <CreateButton screen={contactScreens.create} prefill={{ client_id: id }} variant="default">
          Novo Contato
        </CreateButton>
      }
    />
  );
}
