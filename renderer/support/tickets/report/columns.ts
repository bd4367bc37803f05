import { useMediaQuery } from '@mantine/hooks';
import type { Column } from '@renderer/ui/list/data-table';
import { SCORE_NAMES } from '@shared/api/support/ticket-ratings';
import type { TicketFigures, TicketReportRow } from '@shared/api/support/ticket-report';
import { formatDay } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { formatScaled, toScaled } from '@shared/domain/money';
import { TICKET_COLUMNS } from '../columns';

type Columns = Column<TicketReportRow>[];

const hours = (header: string, sort: keyof TicketFigures, width: number): Column<TicketFigures> => ({
  header,
  sort,
  width,
  kind: 'number',
  cell: (row) => formatDuration(row[sort]),
});

const EXPENSES: Column<TicketFigures> = {
  header: 'Despesas (R$)',
  sort: 'expenses',
  width: 76,
  kind: 'number',
  cell: (row) => formatScaled(toScaled(row.expenses, 2), 2),
};
const HOURS = [
  hours('Horário Comercial', 'time_commercial', 78),
  hours('Horário Não Comercial', 'time_extra', 86),
  hours('Total', 'time_total', 94),
];

export const FIGURE_COLUMNS = [EXPENSES, ...HOURS];

const CREATED: Column<TicketReportRow> = {
  header: 'Criado em',
  sort: 'created_at',
  width: 90,
  wraps: true,
  kind: 'figures',
  cell: (row) => formatDay(row.created_at),
};

const { id, title, user, client, teams, executors, status } = TICKET_COLUMNS;

const around = (people: Columns): Columns => [
  { ...id, width: 66 },
  { ...title, wraps: true },
  ...people.map((column) => ({ ...column, wraps: true })),
  { ...status, width: 100, detail: ({ rating }) => rating && `Nota: ${SCORE_NAMES[rating.score]}` },
  EXPENSES,
  CREATED,
  ...HOURS,
];

const ROOMY = around([
  { ...user, width: '11%' },
  { ...client, width: '14%' },
  { ...teams, width: '8%' },
  { ...executors, width: '10%' },
]);
const TIGHT = around([
  { ...user, width: 80 },
  { ...client, width: 84 },
  { ...teams, width: 64 },
  { ...executors, width: 82 },
]);
const PAIRED = around([
  { ...client, width: 124, detail: user.cell },
  { ...executors, width: 96, detail: teams.cell },
]);

/** The twelve columns just fit the default window. In a smaller one, requester and teams become second lines. */
export function useColumns(): Columns {
  const atOnce = { getInitialValueInEffect: false };
  const isRoomy = useMediaQuery('(min-width: 1600px)', false, atOnce);
  const fits = useMediaQuery('(min-width: 1270px)', false, atOnce);
  if (isRoomy) return ROOMY;
  return fits ? TIGHT : PAIRED;
}
