import { DataTable, type Column } from '@renderer/ui/list/data-table';
import type { WorkedDay } from '@shared/api/work/hours-bank';
import { formatDay, shortWeekday } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { sumOf } from '@shared/domain/rows';
import type { ReactNode } from 'react';
import { detailOf, explainDay } from './explain';
import { bankScreens } from './screens';

const FIGURES = Object.entries<(day: WorkedDay) => number>({
  Previsto: (day) => day.expected,
  Trabalhado: (day) => detailOf(day).worked,
  BH: (day) => day.time_over,
  HE: (day) => day.time_extra,
});

const COLUMNS: Column<WorkedDay>[] = [
  {
    header: 'Dia',
    width: 104,
    kind: 'figures',
    cell: ({ day }) => `${formatDay(day).slice(0, 5)} ${shortWeekday(day).toLowerCase()}`,
  },
  ...FIGURES.map(([header, figure]): Column<WorkedDay> => ({
    header,
    width: 92,
    kind: 'number',
    cell: (day) => figure(day) > 0 && formatDuration(figure(day)),
  })),
  { header: 'Por quê', kind: 'wrap', cell: explainDay },
];

export function DaysTable({ userId, days }: { userId: number; days: WorkedDay[] }): ReactNode {
  const totals = FIGURES.map(([header, figure]) => [header, formatDuration(sumOf(days, figure))] as const);
  return (
    <DataTable
      label="Dias"
      columns={COLUMNS}
      rows={days}
      totals={Object.fromEntries(totals)}
      linkTo={({ day }) => bankScreens.day.to({ userId, day })}
      tone={({ missing, overlaps }) => (missing || overlaps ? 'warning' : undefined)}
    />
  );
}
