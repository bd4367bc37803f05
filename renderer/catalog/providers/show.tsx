import { formatMoment } from '@renderer/stores/clock';
import { yesOrNo } from '@renderer/ui/badges';
import { RecordLink } from '@renderer/ui/links';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionNote, SectionText } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { formatTaxId } from '@shared/api/catalog/clients';
import { providers } from '@shared/api/catalog/providers';
import { formatAddress } from '@shared/domain/address';
import type { ReactNode } from 'react';
import { providerTypeScreens } from './types/screens';
import { providerScreens } from './screens';

export default function ProviderShow(): ReactNode {
  const record = useRecord(providers, providerScreens, { removedMessage: 'Fornecedor Removido' });
  const provider = record.data;
  if (!provider) return <PendingRecord record={record} />;
  const { address, notes } = provider;
  return (
    <RecordPage
      record={record}
      title={provider.name}
      facts={
        <>
          <Fact label="Tipo">
            <RecordLink screen={providerTypeScreens.show} record={provider.type} />
          </Fact>
          <Fact label="CNPJ">{formatTaxId(provider)}</Fact>
          <Fact label="Inscrição Estadual">{provider.state_registration_number}</Fact>
          {provider.email !== undefined && <Fact label="E-mail">{provider.email}</Fact>}
          <Fact label="Aceita Mapeamento">{yesOrNo(provider.accept_mapping)}</Fact>
          <Fact label="Aceita Cotações">{yesOrNo(provider.accept_quote)}</Fact>
          <Fact label="Endereço">{address && formatAddress(address)}</Fact>
          <Fact label="Última Alteração">{formatMoment(provider.updated_at)}</Fact>
        </>
      }
    >
      <Section title="Notas">
        {notes ? <SectionText>{notes}</SectionText> : <SectionNote>Nenhuma nota</SectionNote>}
      </Section>
    </RecordPage>
  );
}
