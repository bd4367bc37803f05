import { Button } from '@mantine/core';
import { formatMoment } from '@renderer/stores/clock';
import { RecordLink } from '@renderer/ui/links';
import { Fact, Facts, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionNote, SectionText } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { licenses } from '@shared/api/catalog/licenses';
import { formatScaled } from '@shared/domain/money';
import { IconLicense } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { clientScreens } from '../clients/screens';
import { productModuleScreens } from '../products/modules/screens';
import { productScreens } from '../products/screens';
import { formatExpiry, SituationBadge } from './expiry';
import { licenseScreens } from './screens';
import { LicenseTextDialog } from './text-dialog';

export default function LicenseShow(): ReactNode {
  const record = useRecord(licenses, licenseScreens, { removedMessage: 'Licença Removida' });
  const [showsText, setShowsText] = useState(false);
  const license = record.data;
  if (!license) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={`${license.product.name} · ${license.module.name}`}
      subtitle={<SituationBadge license={license} />}
      actions={
        <Button leftSection={<IconLicense size={15} />} onClick={() => setShowsText(true)}>
          Ver Licença
        </Button>
      }
      facts={
        <>
          <Fact label="Produto">
            <RecordLink screen={productScreens.show} record={license.product} />
          </Fact>
          <Fact label="Módulo">
            <RecordLink screen={productModuleScreens.show} record={license.module} />
          </Fact>
          <Fact label="Emitida em">{formatMoment(license.created_at)}</Fact>
        </>
      }
    >
      <Facts>
        <Fact label="Cliente">
          <RecordLink screen={clientScreens.show} record={license.client} />
        </Fact>
        <Fact label="Expiração">{formatExpiry(license)}</Fact>
        <Fact label="Qtd. Itens">{formatScaled(license.max_itens, 0)}</Fact>
      </Facts>
      <Section title="Comentários">
        {license.comments ? (
          <SectionText>{license.comments}</SectionText>
        ) : (
          <SectionNote>Nenhum comentário</SectionNote>
        )}
      </Section>
      {showsText && <LicenseTextDialog id={license.id} onClose={() => setShowsText(false)} />}
    </RecordPage>
  );
}
