import { formatMoment, today } from '@renderer/stores/clock';
import type { Column } from '@renderer/ui/list/data-table';
import type { Employment } from '@shared/api/work/employments';
import { formatDay } from '@shared/domain/calendar';
import { formatExactly } from '@shared/domain/duration';
import { inForce } from '@shared/domain/work-policy';
import { actionsColumn } from '../policies/editing';
import { describeWeekdays } from '../policies/weekdays';

function dailyHours({ schedules }: Employment): string {
  const own = inForce(schedules, today())?.daily_seconds ?? null;
  return own === null ? 'A da empresa' : `${formatExactly(own)} por dia`;
}

function describeBank({ has_bank, bank_starts_on }: Employment): string {
  if (!has_bank) return 'Sem banco';
  return bank_starts_on ? `Desde ${formatDay(bank_starts_on)}` : 'Desde sempre';
}

export const employmentColumns = (edit: (employment: Employment) => void): Column<Employment>[] => [
  { header: 'Admissão', kind: 'figures', cell: ({ hired_on }) => formatMoment(hired_on) },
  { header: 'Desligamento', kind: 'figures', cell: ({ left_on }) => formatMoment(left_on) },
  {
    header: 'Banco de horas',
    cell: describeBank,
  },
  {
    header: 'Jornada atual',
    cell: dailyHours,
    detail: ({ schedules }) => describeWeekdays(inForce(schedules, today()) ?? {}),
  },
  actionsColumn((row) => ({ name: `o vínculo de ${row.name}`, edit: () => edit(row) })),
];
