import { formatMoment } from '@renderer/stores/clock';
import { RecordLink } from '@renderer/ui/links';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionText } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { products } from '@shared/api/catalog/products';
import { formatNcm } from '@shared/domain/ncm';
import type { ReactNode } from 'react';
import { providerScreens } from '../providers/screens';
import { productScreens } from './screens';

export default function ProductShow(): ReactNode {
  const record = useRecord(products, productScreens, { removedMessage: 'Produto Removido' });
  const product = record.data;
  if (!product) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={product.name}
      facts={
        <>
          <Fact label="Fabricante">
            <RecordLink screen={providerScreens.show} record={product.provider} />
          </Fact>
          <Fact label="NCM">{product.ncm && formatNcm(product.ncm)}</Fact>
          <Fact label="SKU">{product.sku}</Fact>
          <Fact label="Part Number">{product.part_number}</Fact>
          <Fact label="Última Alteração">{formatMoment(product.updated_at)}</Fact>
        </>
      }
    >
      <Section title="Descrição">
        <SectionText>{product.description}</SectionText>
      </Section>
    </RecordPage>
  );
}
