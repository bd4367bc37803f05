import type { Content } from 'pdfmake/interfaces';
import { BANK_ENTRY_KINDS, type FullWorkedDay } from '@shared/api/work/hours-bank';
import { formatDay, formatMonth, monthRange, shortWeekday, type Month } from '@shared/domain/calendar';
import { PAYROLL_EVENTS, type PayrollItem } from '@shared/domain/payroll';
import { ABSENCE_KINDS } from '@shared/domain/work-policy';
import { found } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import { fileNamePart } from '../../http/offer-file';
import type { ExportFile } from '../../http/route';
import { pdfDocument } from '../../platform/pdf/document';
import { pdfSection } from '../../platform/pdf/table';
import type { SheetColumn } from '../../platform/sheet';
import { bankRows } from '../bank/queries';
import type { Person } from '../calendar/people';
import { loadMonths, type PersonMonth } from './queries';

const DAYS_NOTE =
  'Trabalhado é o tempo dos turnos que começaram no dia, mesmo depois da meia-noite. BH (banco de horas), HE (hora extra) e noturnas ficam na data em que ocorreram.';

const noteOf = ({ holiday, absences, missing }: FullWorkedDay): string =>
  [
    holiday,
    ...absences.map(({ kind }) => (kind === 'other' ? 'Ausência' : ABSENCE_KINDS[kind])),
    missing && 'Sem horas',
  ]
    .filter(Boolean)
    .join(', ');

const hours = (header: string, seconds: (day: FullWorkedDay) => number): SheetColumn<FullWorkedDay> => ({
  header,
  kind: 'duration',
  total: true,
  value: (day) => seconds(day) || null,
});

const DAY_COLUMNS: SheetColumn<FullWorkedDay>[] = [
  {
    header: 'Dia',
    width: 10,
    value: ({ day }) => `${formatDay(day).slice(0, 5)} ${shortWeekday(day).toLowerCase()}`,
  },
  hours('Previsto', (day) => day.expected),
  hours('Trabalhado', (day) => day.detail.worked),
  hours('BH', (day) => day.time_over),
  hours('HE', (day) => day.time_extra),
  hours('Noturnas', (day) => day.night),
  hours('Faltantes', (day) => day.short),
  { header: 'Observação', value: noteOf },
];

const ITEM_COLUMNS: SheetColumn<PayrollItem>[] = [
  { header: 'Evento', width: 20, value: (item) => PAYROLL_EVENTS[item.event] },
  { header: 'Dias', width: 40, value: (item) => item.days.map((day) => day.slice(8)).join(', ') },
  { header: 'Horas', kind: 'duration', value: (item) => item.seconds },
];

async function bankSection(
  scope: SignedInScope,
  { person, entries }: PersonMonth,
  month: Month,
): Promise<Content> {
  const { from, to } = monthRange(month);
  const [row] = await bankRows(scope, { user_id: person.id, timestamp_start: from, timestamp_end: to });
  if (!row || !(row.detail.has_bank || row.time_compensable || entries.length)) return [];
  const { previous_balance, outside, overdue } = row.detail;
  const lines = [
    { name: 'Saldo anterior', seconds: previous_balance },
    { name: 'BH', seconds: row.time_over },
    { name: 'Compensadas', seconds: -row.time_compensed },
    ...(outside ? [{ name: 'Dias fora do banco', seconds: outside }] : []),
    ...entries.map(({ kind, day, reason, seconds }) => ({
      name: `${BANK_ENTRY_KINDS[kind]} em ${formatDay(day)}: ${reason}`,
      seconds,
    })),
    { name: 'Saldo final', seconds: row.time_compensable },
    ...(overdue ? [{ name: 'Do saldo final, horas vencidas', seconds: overdue }] : []),
  ];
  return pdfSection(
    'Banco de horas',
    [
      { header: 'Movimento', value: (line) => line.name },
      { header: 'Horas', kind: 'duration', value: (line) => line.seconds },
    ],
    lines,
  );
}

export async function statementFile(scope: SignedInScope, person: Person, month: Month): Promise<ExportFile> {
  const own = found((await loadMonths(scope, [person], month))[0]);
  const bytes = await pdfDocument(scope, {
    title: `Extrato de horas de ${formatMonth(month)}`,
    subtitle: [
      person.name,
      person.payroll_code && `Matrícula ${person.payroll_code}`,
      own.isClosed ? 'Mês fechado' : 'Prévia: o mês está aberto, e os números podem mudar',
    ]
      .filter(Boolean)
      .join(' · '),
    content: [
      await bankSection(scope, own, month),
      await pdfSection('Totais do mês', ITEM_COLUMNS, own.items),
      await pdfSection('Dias', DAY_COLUMNS, own.days, DAYS_NOTE),
    ],
  });
  return { name: `extrato-${fileNamePart(person.name)}-${month}.pdf`, bytes: [bytes] };
}
