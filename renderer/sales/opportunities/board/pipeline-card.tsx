import { useQuery } from '@renderer/stores/queries';
import { Badge } from '@renderer/ui/badges';
import { Card } from '@renderer/ui/charts/card';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { LIMITS } from '@shared/api/core/limits';
import { opportunities, type BoardColumn } from '@shared/api/sales/opportunities';
import { formatCount } from '@shared/domain/counts';
import type { ReactNode } from 'react';
import { formatAmounts } from './amounts';
import { amountsOf } from './moves';
import { boardScreens } from './screens';

const TITLE = 'Oportunidades por status';

const COLUMNS: Column<BoardColumn>[] = [
  { header: 'Status', cell: ({ status, color }) => <Badge color={color ?? null}>{status}</Badge> },
  { header: 'Qtd.', kind: 'number', width: 70, cell: ({ count }) => formatCount(count) },
  {
    header: 'Propostas preferenciais',
    kind: 'number',
    width: '50%',
    cell: (column) => formatAmounts(amountsOf(column)),
  },
];

export default function PipelineCard(): ReactNode {
  const query = useQuery(opportunities.board, { query: { perPage: LIMITS.perPage } });
  return (
    <Card
      title={TITLE}
      size="half"
      query={query}
      more={{ screen: boardScreens.board, label: 'Ver o quadro' }}
    >
      {({ data }) => (
        <DataTable
          label={TITLE}
          columns={COLUMNS}
          rows={data.map((column) => ({ ...column, id: column.statusId }))}
        />
      )}
    </Card>
  );
}
