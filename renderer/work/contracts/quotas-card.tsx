import { Text } from '@mantine/core';
import { useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { Card } from '@renderer/ui/charts/card';
import { RecordLink } from '@renderer/ui/links';
import { contracts, type Contract } from '@shared/api/work/contracts';
import { LIMITS } from '@shared/api/core/limits';
import { WARNING_PERCENT } from '@shared/domain/contract-cycle';
import type { ReactNode } from 'react';
import classes from './contracts.module.css';
import { contractName, formatHours, toneOf, usageOf } from './figures';
import { contractScreens } from './screens';
import { UsageBar } from './usage-bar';

const SHOWN = 8;

function shareOf(contract: Contract): number {
  const { spent, quota } = usageOf(contract);
  return spent / Math.max(1, quota);
}

function Quotas({ inForce }: { inForce: Contract[] }): ReactNode {
  const high = inForce.filter((each) => toneOf(usageOf(each))).toSorted((a, b) => shareOf(b) - shareOf(a));
  if (high.length === 0)
    return <Text c="var(--muted)">Nenhum contrato chegou a {WARNING_PERCENT}% das horas do ciclo.</Text>;
  return (
    <>
      <ul className={classes.quotas}>
        {high.slice(0, SHOWN).map((contract) => {
          const usage = usageOf(contract);
          const name = `${contract.client.name} · ${contractName(contract)}`;
          return (
            <li key={contract.id}>
              <Text span inherit truncate>
                <RecordLink screen={contractScreens.show} record={{ id: contract.id, name }} />
              </Text>
              <span className="figures">
                {formatHours(usage.spent)} de {formatHours(usage.quota)}
              </span>
              <UsageBar {...usage} />
            </li>
          );
        })}
      </ul>
      {high.length > SHOWN && (
        <Text size="xs" c="var(--muted)" ta="right">
          Os {SHOWN} mais usados, de {high.length}
        </Text>
      )}
    </>
  );
}

export default function QuotasCard(): ReactNode {
  const today = useToday();
  const query = useQuery(contracts.list, {
    query: { start_date: `${today} 00:00:00`, end_date: `${today} 23:59:59`, perPage: LIMITS.perPage },
  });
  return (
    <Card
      title="Contratos perto do limite"
      size="half"
      more={{ screen: contractScreens.list, label: 'Ver contratos' }}
      query={query}
    >
      {({ data }) => <Quotas inForce={data} />}
    </Card>
  );
}
