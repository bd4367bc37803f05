import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { formatMoment } from '@renderer/stores/clock';
import { categories } from '@shared/api/finance/categories';
import type { ReactNode } from 'react';
import { categoryScreens } from './screens';

const dateOf = (moment: string): string | undefined => formatMoment(moment)?.split(' ')[0];

export default function CategoryShow(): ReactNode {
  const record = useRecord(categories, categoryScreens, { removedMessage: 'Categoria Removida' });
  const category = record.data;
  if (!category) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={category.name}
      facts={
        <>
          <Fact label="Descrição">{category.description}</Fact>
          <Fact label="Grupo">{category.category.name}</Fact>
          <Fact label="Criado em">{dateOf(category.created_at)}</Fact>
          <Fact label="Última Alteração">{dateOf(category.updated_at)}</Fact>
        </>
      }
    />
  );
}
