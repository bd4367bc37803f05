import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge, yesOrNo } from '@renderer/ui/badges';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import type { Lookup } from '@shared/api/core/replies';
import { slaPolicies, type SlaPolicy } from '@shared/api/support/sla';
import { tickets } from '@shared/api/support/tickets';
import { formatDuration } from '@shared/domain/duration';
import { CLOCKS } from '@shared/domain/sla';
import { MINUTE } from '@shared/domain/time';
import type { ReactNode } from 'react';
import { slaPolicyScreens } from './screens';
import { describeCounting, TARGET_NAMES } from './terms';

const columnsOf = ({ targets }: SlaPolicy): Column<Lookup>[] => [
  { header: 'Prioridade', cell: (priority) => <StatusBadge status={priority} /> },
  ...CLOCKS.map((clock): Column<Lookup> => ({
    header: `${TARGET_NAMES[clock]} (horas)`,
    kind: 'number',
    cell({ id }) {
      const minutes = targets.find(({ priority_id }) => priority_id === id)?.[`${clock}_minutes`];
      return minutes ? formatDuration(minutes * MINUTE, 'minutes') : 'Sem prazo';
    },
  })),
];

export default function SlaPolicyShow(): ReactNode {
  const record = useRecord(slaPolicies, slaPolicyScreens, { removedMessage: 'Política removida' });
  const { rows } = useOptions(tickets.priorities, {}, lookupOption);
  const policy = record.data;
  if (!policy) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={policy.name}
      facts={
        <>
          <Fact label="Contagem">{describeCounting(policy)}</Fact>
          <Fact label="Padrão">{yesOrNo(policy.is_default)}</Fact>
          <Fact label="Criado em">{formatMoment(policy.created_at)}</Fact>
        </>
      }
    >
      <Section title="Prazos">
        <DataTable label="Prazos" columns={columnsOf(policy)} rows={rows} />
      </Section>
    </RecordPage>
  );
}
