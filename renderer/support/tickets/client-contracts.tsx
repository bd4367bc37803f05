import { today, useNow } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { useTimer } from '@renderer/stores/timer';
import { RecordLink } from '@renderer/ui/links';
import { monthAround } from '@renderer/ui/list/periods';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { contracts, type Contract } from '@shared/api/work/contracts';
import { LIMITS } from '@shared/api/core/limits';
import type { Ticket } from '@shared/api/support/tickets';
import { countdownAt } from '@shared/timer/quota';
import type { ReactNode } from 'react';
import { contractName, formatHours, usageOf } from '../../work/contracts/figures';
import { contractScreens } from '../../work/contracts/screens';
import { UsageBar } from '../../work/contracts/usage-bar';
import classes from './tickets.module.css';

/** The contract that the running timer is charged to follows the top bar's countdown. */
function ContractUse({ contract, isOwn }: { contract: Contract; isOwn: boolean }): ReactNode {
  const quota = useTimer((state) => (state.quota?.contract_id === contract.id ? state.quota : null));
  const { spent, quota: hours } = countdownAt(quota, useNow()) ?? usageOf(contract);
  return (
    <div className={classes.contract}>
      <div>
        <RecordLink
          screen={contractScreens.show}
          record={{ id: contract.id, name: contractName(contract) }}
        />
        {isOwn && ' (deste ticket)'}
      </div>
      <span className="figures">
        {formatHours(spent)} de {formatHours(hours)}
      </span>
      <UsageBar spent={spent} quota={hours} />
    </div>
  );
}

/** The client's contracts in force this month, and how much of each is spent. */
export function ClientContracts({ ticket }: { ticket: Ticket }): ReactNode {
  const { from, to } = monthAround(today());
  const month = { start_date: `${from} 00:00:00`, end_date: `${to} 23:59:59` };
  const query = useQuery(contracts.list, {
    query: { client_id: ticket.client_id, ...month, perPage: LIMITS.perPage },
  });
  const rows = query.data?.data;
  return (
    <Section title="Contratos" count={rows?.length}>
      {!rows && <Pending query={query} lines={1} />}
      {rows?.length === 0 && <SectionNote>Este cliente não tem nenhum contrato ativo</SectionNote>}
      {rows?.map((contract) => (
        <ContractUse key={contract.id} contract={contract} isOwn={contract.id === ticket.contract_id} />
      ))}
    </Section>
  );
}
