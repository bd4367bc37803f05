import { Text } from '@mantine/core';
import { useQuery } from '@renderer/stores/queries';
import { Card } from '@renderer/ui/charts/card';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { SectionNote } from '@renderer/ui/record/section';
import { board, EXPIRY_WARNING_DAYS, type ExpiringMapping } from '@shared/api/sales/board';
import { formatDay } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { opportunityScreens } from '../screens';

const TITLE = 'Mapeamentos a vencer';
const SHOWN = 8;

const COLUMNS: Column<ExpiringMapping>[] = [
  { header: 'Oportunidade', cell: ({ opportunity }) => opportunity.name },
  { header: 'Fornecedor', cell: ({ provider }) => provider.name, detail: ({ code }) => code },
  { header: 'Validade', kind: 'figures', width: 110, cell: ({ expires_at }) => formatDay(expires_at) },
];

const linkTo = ({ opportunity }: ExpiringMapping): string =>
  opportunityScreens.show.to({ id: opportunity.id });

export default function MappingsCard(): ReactNode {
  const query = useQuery(board.expiringMappings, { query: { perPage: SHOWN } });
  return (
    <Card title={TITLE} size="half" query={query}>
      {({ data, total }) =>
        total === 0 ? (
          <SectionNote>{`Nenhum mapeamento vence nos próximos ${EXPIRY_WARNING_DAYS} dias.`}</SectionNote>
        ) : (
          <>
            <DataTable label={TITLE} columns={COLUMNS} rows={data} linkTo={linkTo} />
            {total > SHOWN && (
              <Text size="xs" c="var(--muted)" ta="right">
                Os {SHOWN} que vencem primeiro, de {total}
              </Text>
            )}
          </>
        )
      }
    </Card>
  );
}
