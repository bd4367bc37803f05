import { today } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { RecordLink } from '@renderer/ui/links';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { contracts } from '@shared/api/contracts';
import { LIMITS } from '@shared/api/core/limits';
import type { Ticket } from '@shared/api/tickets';
import type { ReactNode } from 'react';
import { contractName, formatHours, usageOf } from '../contracts/figures';
import { contractScreens } from '../contracts/screens';
import { UsageBar } from '../contracts/usage-bar';
import classes from './tickets.module.css';

/** The client's contracts in force today, and how much of each is spent. */
export function ClientContracts({ ticket }: { ticket: Ticket }): ReactNode {
  const query = useQuery(contracts.list, {
    query: { client_id: ticket.client_id, start_date: today(), end_date: today(), perPage: LIMITS.perPage },
  });
  const rows = query.data?.data;
  return (
    <Section title="Contratos" count={rows?.length}>
      {!rows && <Pending query={query} lines={1} />}
      {rows?.length === 0 && <SectionNote>Este cliente não tem contrato vigente</SectionNote>}
      {rows?.map((contract) => {
        const usage = usageOf(contract);
        return (
          <div key={contract.id} className={classes.contract}>
            <div>
              <RecordLink
                screen={contractScreens.show}
                record={{ id: contract.id, name: contractName(contract) }}
              />
              {contract.id === ticket.contract_id && ' (deste ticket)'}
            </div>
            <span className="figures">
              {formatHours(usage.spent)} de {formatHours(usage.quota)}
            </span>
            <UsageBar {...usage} />
          </div>
        );
      })}
    </Section>
  );
}
