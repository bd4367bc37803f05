import { DataTable, type Column } from '@renderer/ui/list/data-table';
import type { WorkedDay } from '@shared/api/work/hours-bank';
import { formatDay, shortWeekday } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { sumOf } from '@shared/domain/rows';
import type { ReactNode } from 'react';
import { explainDay } from './explain';
import { bankScreens } from './screens';

const FIGURES = Object.entries({
  Previsto: 'expected',
  Trabalhado: 'covered',
  BH: 'time_over',
  HE: 'time_extra',
} as const);

const COLUMNS: Column<WorkedDay>[] = [
  {
    header: 'Dia',
    width: 104,
    kind: 'figures',
    cell: ({ day }) => `${formatDay(day).slice(0, 5)} ${shortWeekday(day).toLowerCase()}`,
  },
  ...FIGURES.map(([header, key]): Column<WorkedDay> => ({
    header,
    width: 92,
    kind: 'number',
    cell: (day) => day[key] > 0 && formatDuration(day[key]),
  })),
  { header: 'Por quê', kind: 'wrap', cell: explainDay },
];

export function DaysTable({ userId, days }: { userId: number; days: WorkedDay[] }): ReactNode {
  const totals = FIGURES.map(
    ([header, key]) => [header, formatDuration(sumOf(days, (day) => day[key]))] as const,
  );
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
