import { formatMoment } from '@renderer/stores/clock';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { accountManagers } from '@shared/api/catalog/account-managers';
import type { ReactNode } from 'react';
import { ManagedClient } from './managed-client';
import { accountManagerScreens } from './screens';

export default function AccountManagerShow(): ReactNode {
  const record = useRecord(accountManagers, accountManagerScreens, {
    removedMessage: 'Gerente de Conta Removido',
  });
  const manager = record.data;
  if (!manager) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={manager.user.name}
      facts={
        <>
          <Fact label="Cliente">
            <ManagedClient manager={manager} />
          </Fact>
          <Fact label="Criado em">{formatMoment(manager.created_at)}</Fact>
          <Fact label="Atualizado em">{formatMoment(manager.updated_at)}</Fact>
        </>
      }
    />
  );
}
