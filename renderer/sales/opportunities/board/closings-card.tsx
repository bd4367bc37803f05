import { formatMoment, useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { Card } from '@renderer/ui/charts/card';
import { Figure } from '@renderer/ui/charts/figure';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { SectionNote } from '@renderer/ui/record/section';
import { LIMITS } from '@shared/api/core/limits';
import { opportunities, type Opportunity } from '@shared/api/sales/opportunities';
import { monthOf, monthRange } from '@shared/domain/calendar';
import { counted } from '@shared/domain/counts';
import { sumByCurrency } from '@shared/domain/pricing';
import type { ReactNode } from 'react';
import { opportunityScreens } from '../screens';
import { Sums } from '../../sales/figures';
import { formatAmounts } from './amounts';

const TITLE = 'Fechamentos previstos no mês';
const SHOWN = 5;

const COLUMNS: Column<Opportunity>[] = [
  { header: 'Oportunidade', cell: ({ title }) => title, detail: ({ client }) => client?.name },
  {
    header: 'Data prevista',
    kind: 'figures',
    width: 110,
    cell: (row) => formatMoment(row.expected_date?.slice(0, 10)),
  },
  {
    header: 'Valor',
    kind: 'number',
    width: 130,
    cell: ({ amounts }) => (amounts?.length ? <Sums amounts={amounts} /> : null),
  },
];

function Closings({ open }: { open: Opportunity[] }): ReactNode {
  if (open.length === 0)
    return <SectionNote>Nenhuma oportunidade em aberto tem data prevista neste mês.</SectionNote>;
  const count = counted(open.length, 'oportunidade', 'oportunidades');
  const sums = sumByCurrency(open.flatMap(({ amounts }) => amounts ?? []));
  const note = `${count} em aberto${open.length > SHOWN ? `; abaixo, as ${SHOWN} primeiras` : ''}`;
  return (
    <>
      <Figure note={note}>{sums.length > 0 ? formatAmounts(sums) : open.length}</Figure>
      <DataTable label={TITLE} columns={COLUMNS} rows={open.slice(0, SHOWN)} show={opportunityScreens.show} />
    </>
  );
}

export default function ClosingsCard(): ReactNode {
  const { from, to } = monthRange(monthOf(useToday()));
  const filter = [`gte|opportunities.expected_date|${from}`, `lte|opportunities.expected_date|${to}`];
  const query = useQuery(opportunities.list, {
    query: { filter, sort: 'expected_date:asc', perPage: LIMITS.perPage },
  });
  return (
    <Card title={TITLE} size="half" query={query}>
      {({ data }) => <Closings open={data.filter(({ status }) => !status.won && !status.lost)} />}
    </Card>
  );
}
