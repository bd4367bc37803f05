import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import { Dialog } from '@renderer/ui/dialog';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import type { Column } from '@renderer/ui/list/data-table';
import { notify } from '@renderer/ui/notify';
import { SubList } from '@renderer/ui/record/sub-list';
import { useAction } from '@renderer/ui/use-action';
import { opportunities, type Opportunity, type OpportunityStatusSpan } from '@shared/api/opportunities';
import { IconHistory } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';

export function StatusDropdown({ opportunity }: { opportunity: Opportunity }): ReactNode {
  const { id, current_status_id: current } = opportunity;
  const change = useAction(async (current_status_id: number | null) => {
    if (current_status_id === null || current_status_id === current) return;
    await call(opportunities.changeStatus, { params: { id }, body: { current_status_id } });
    notify('success', 'Oportunidade Atualizada');
  });
  return (
    useCan(opportunities.changeStatus) && (
      <LookupPicker
        inline="bar"
        label="Status"
        endpoint={opportunities.statuses}
        value={current}
        onChange={change.run}
      />
    )
  );
}

const TITLE = 'Histórico de Status';

const COLUMNS: Column<OpportunityStatusSpan>[] = [
  { header: 'Início', width: 150, kind: 'figures', cell: (span) => formatMoment(span.init_date) },
  {
    header: 'Fim',
    width: 150,
    kind: 'figures',
    cell: (span) => span.end_date && formatMoment(span.end_date),
  },
  {
    header: 'Estado',
    cell: (span) => <StatusBadge status={span.status} />,
    detail: (span) => span.user?.name,
  },
];

export function StatusHistory({ id }: { id: number }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="default" leftSection={<IconHistory size={15} />} onClick={() => setOpen(true)}>
        Histórico
      </Button>
      {open && (
        <Dialog title={TITLE} width={600} onClose={() => setOpen(false)}>
          <SubList
            bare
            title={TITLE}
            endpoint={opportunities.history}
            input={{ params: { id } }}
            columns={COLUMNS}
          />
        </Dialog>
      )}
    </>
  );
}
