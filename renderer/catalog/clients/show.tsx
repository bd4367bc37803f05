import { formatMoment } from '@renderer/stores/clock';
import { ActiveBadge, yesOrNo } from '@renderer/ui/badges';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionText } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { CLIENT_KINDS, clients, formatTaxId } from '@shared/api/catalog/clients';
import { formatAddress } from '@shared/domain/address';
import type { ReactNode } from 'react';
import { MergeButton } from './merge';
import { clientScreens } from './screens';

export default function ClientShow(): ReactNode {
  const record = useRecord(clients, clientScreens, { removedMessage: 'Cliente Removido' });
  const client = record.data;
  if (!client) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      indexed
      title={client.name}
      subtitle={<ActiveBadge active={client.active} />}
      actions={<MergeButton client={client} />}
      facts={
        <>
          <Fact label="Nome Fantasia">{client.trading_name}</Fact>
          {client.kind && <Fact label="Tipo">{CLIENT_KINDS[client.kind]}</Fact>}
          <Fact label={client.kind === 'person' ? 'CPF' : 'CNPJ'}>{formatTaxId(client)}</Fact>
          <Fact label="Inscrição Estadual">{client.state_registration_number}</Fact>
          <Fact label="Inscrição Municipal">{client.city_registration_number}</Fact>
          <Fact label="Endereço">{client.address && formatAddress(client.address)}</Fact>
          <Fact label="Domínios de E-mail">{client.email_domains?.replaceAll(',', ', ')}</Fact>
          {client.shows_quota !== undefined && (
            <Fact label="Vê o saldo de horas">{yesOrNo(client.shows_quota)}</Fact>
          )}
          <Fact label="Criado em">{formatMoment(client.created_at)}</Fact>
        </>
      }
    >
      {Boolean(client.notes) && (
        <Section title="Notas">
          <SectionText>{client.notes}</SectionText>
        </Section>
      )}
    </RecordPage>
  );
}
