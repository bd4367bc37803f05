import { useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { Card } from '@renderer/ui/charts/card';
import { contracts, type Contract } from '@shared/api/work/contracts';
import { LIMITS } from '@shared/api/core/limits';
import { WARNING_PERCENT } from '@shared/domain/contract-cycle';
import type { ReactNode } from 'react';
import { contractName, formatHours, toneOf, usageOf } from './figures';
import { NearLimits, type NearLimit } from './near-limits';
import { contractScreens } from './screens';
import { UsageBar } from './usage-bar';

function toRow(contract: Contract): NearLimit {
  const { spent, quota } = usageOf(contract);
  return {
    id: contract.id,
    name: `${contract.client.name} · ${contractName(contract)}`,
    share: spent / Math.max(1, quota),
    figures: `${formatHours(spent)} de ${formatHours(quota)}`,
    bar: <UsageBar spent={spent} quota={quota} />,
  };
}

/** Shown while some contract is in force. */
export default function QuotasCard(): ReactNode {
  const today = useToday();
  const query = useQuery(contracts.list, {
    query: { start_date: `${today} 00:00:00`, end_date: `${today} 23:59:59`, perPage: LIMITS.perPage },
  });
  if (query.data?.data.length === 0) return null;
  return (
    <Card
      title="Contratos perto do limite"
      size="half"
      more={{ screen: contractScreens.list, label: 'Ver contratos' }}
      query={query}
    >
      {({ data }) => (
        <NearLimits
          screen={contractScreens.show}
          rows={data.filter((each) => toneOf(usageOf(each))).map(toRow)}
          empty={`Nenhum contrato chegou a ${WARNING_PERCENT}% das horas do ciclo.`}
        />
      )}
    </Card>
  );
}
