import { formatMoment } from '@renderer/stores/clock';
import { RecordLink } from '@renderer/ui/links';
import { Fact, Facts, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionNote, SectionText } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { contacts } from '@shared/api/catalog/contacts';
import type { ReactNode } from 'react';
import { clientScreens } from '../clients/screens';
import { contactScreens } from './screens';

export default function ContactShow(): ReactNode {
  const record = useRecord(contacts, contactScreens, { removedMessage: 'Contato Removido' });
  if (!record.data) return <PendingRecord record={record} />;
  const { display_name, email, phone_main, phone_mobile, notes, client, created_at } = record.data;
  return (
    <RecordPage
      record={record}
      title={display_name}
      facts={
        <>
          {client && (
            <Fact label="Cliente">
              <RecordLink screen={clientScreens.show} record={client} />
            </Fact>
          )}
          <Fact label="Criado em">{formatMoment(created_at)}</Fact>
        </>
      }
    >
      <Facts>
        <Fact label="E-Mail">{email}</Fact>
        <Fact label="Telefone Principal">{phone_main}</Fact>
        <Fact label="Telefone Celular">{phone_mobile}</Fact>
      </Facts>
      <Section title="Notas">
        {notes ? <SectionText>{notes}</SectionText> : <SectionNote>Nenhuma nota</SectionNote>}
      </Section>
    </RecordPage>
  );
}
