import { Slot } from '@renderer/routing/slot';
import { useCan } from '@renderer/stores/access';
import { yesOrNo } from '@renderer/ui/badges';
import { RecordLink } from '@renderer/ui/links';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { contracts, toSeconds } from '@shared/api/work/contracts';
import { formatDay } from '@shared/domain/calendar';
import { CONTRACT_PERIODS } from '@shared/domain/contract-cycle';
import type { ReactNode } from 'react';
import { clientScreens } from '../../catalog/clients/screens';
import { productScreens } from '../../catalog/products/screens';
import { slaPolicyScreens } from '../../support/sla/screens';
import { Cycles } from './cycles';
import { contractName, formatHours } from './figures';
import { History } from './history';
import { contractScreens } from './screens';

export default function ContractShow(): ReactNode {
  const record = useRecord(contracts, contractScreens, { removedMessage: 'Contrato Removido' });
  const hasHistory = useCan(contracts.history);
  const contract = record.data;
  if (!contract) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={`${contract.client.name} · ${contractName(contract)}`}
      facts={
        <>
          <Fact label="Cliente">
            <RecordLink screen={clientScreens.show} record={contract.client} />
          </Fact>
          <Fact label="Tipo">{contract.type.name}</Fact>
          <Fact label="Produto">
            <RecordLink screen={productScreens.show} record={contract.product} />
          </Fact>
          <Fact label="Data Início">{formatDay(contract.start_date)}</Fact>
          <Fact label="Data Fim">{formatDay(contract.finish_date)}</Fact>
          <Fact label="Quantidade Horas">{formatHours(toSeconds(contract.hours_qty))}</Fact>
          <Fact label="Periodicidade">{CONTRACT_PERIODS[contract.period]}</Fact>
          {contract.prorate !== undefined && (
            <Fact label="Horas proporcionais">{yesOrNo(contract.prorate)}</Fact>
          )}
          {contract.sla_policy && (
            <Fact label="Política de SLA">
              <RecordLink screen={slaPolicyScreens.show} record={contract.sla_policy} />
            </Fact>
          )}
        </>
      }
    >
      {contract.cycle && (
        <Cycles key={contract.id} id={contract.id} current={contract.cycle}>
          {hasHistory && <History contract={contract} />}
          <Slot name="contract.terms" contract={contract} />
        </Cycles>
      )}
    </RecordPage>
  );
}
