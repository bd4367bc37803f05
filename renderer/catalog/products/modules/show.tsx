import { formatMoment } from '@renderer/stores/clock';
import { RecordLink } from '@renderer/ui/links';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { RichText } from '@renderer/ui/rich-text/rich-text';
import { productModules } from '@shared/api/catalog/product-modules';
import type { ReactNode } from 'react';
import { productScreens } from '../screens';
import { productModuleScreens } from './screens';

export default function ProductModuleShow(): ReactNode {
  const record = useRecord(productModules, productModuleScreens, {
    removedMessage: 'Módulo de Produto Removido',
  });
  const module = record.data;
  if (!module) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={module.name}
      facts={
        <>
          <Fact label="Produto">
            <RecordLink screen={productScreens.show} record={module.product} />
          </Fact>
          <Fact label="Criado em">{formatMoment(module.created_at)}</Fact>
        </>
      }
    >
      <Section title="Descrição">
        <RichText padded html={module.description} />
      </Section>
    </RecordPage>
  );
}
