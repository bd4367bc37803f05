import { formatMoment } from '@renderer/stores/clock';
import { ActiveBadge, StatusBadge } from '@renderer/ui/badges';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { activityTypes } from '@shared/api/work/activity-types';
import type { ReactNode } from 'react';
import { activityTypeScreens } from './screens';

export default function ActivityTypeShow(): ReactNode {
  const record = useRecord(activityTypes, activityTypeScreens, {
    removedMessage: 'Tipo de Atividade Removido',
  });
  const type = record.data;
  if (!type) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={type.name}
      facts={
        <>
          <Fact label="Estado">
            <StatusBadge status={type.status} />
          </Fact>
          <Fact label="Status">
            <ActiveBadge active={type.active} />
          </Fact>
          <Fact label="Criado em">{formatMoment(type.created_at)}</Fact>
          <Fact label="Última Alteração">{formatMoment(type.updated_at)}</Fact>
        </>
      }
    />
  );
}
