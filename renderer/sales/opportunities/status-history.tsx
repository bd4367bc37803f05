import { Button } from '@mantine/core';
import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import { Dialog } from '@renderer/ui/dialog';
import type { Column } from '@renderer/ui/list/data-table';
import { SubList } from '@renderer/ui/record/sub-list';
import { opportunities, type OpportunityStatusSpan } from '@shared/api/sales/opportunities';
import { IconHistory } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';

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
