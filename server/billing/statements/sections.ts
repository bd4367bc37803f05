// The statement's tables, alone or after an invoice. The client reads them, and they hold no price.
import type { Content } from 'pdfmake/interfaces';
import type { Balance } from '@shared/api/billing/figures';
import { formatDays } from '@shared/domain/calendar';
import { formatCount } from '@shared/domain/counts';
import { formatExactly } from '@shared/domain/duration';
import { sumOf } from '@shared/domain/rows';
import { MAX_PDF_ROWS, pdfSection } from '../../platform/pdf/table';
import type { SheetColumn } from '../../platform/sheet';
import type { Statement, StatementExpense, StatementHour } from './entries';

export const time = <Row>(
  header: string,
  value: (row: Row) => number | null,
  total = false,
): SheetColumn<Row> => ({
  header,
  kind: 'duration',
  print: formatExactly,
  value,
  total,
});

const BALANCE_COLUMNS: SheetColumn<Balance>[] = [
  { header: 'Contrato', value: (row) => row.contract },
  { header: 'Ciclo', width: 20, value: formatDays },
  time('Franquia', (row) => row.quota),
  time('Acumulado', (row) => row.carried),
  time('Usado', (row) => row.spent),
  time('Excedente', (row) => row.overage),
  time('Saldo', (row) => row.remaining),
];

const EXPENSE_COLUMNS: SheetColumn<StatementExpense>[] = [
  { header: 'Data', kind: 'day', value: (row) => row.date },
  { header: 'Pessoa', width: 20, value: (row) => row.user.name },
  { header: 'Projeto ou ticket', value: (row) => row.work },
  {
    header: 'Descrição',
    width: 44,
    value: ({ type, description }) => `${type}: ${description}`,
  },
  { header: 'Valor (R$)', kind: 'money', total: true, value: (row) => row.amount },
];

const HOUR_COLUMNS: SheetColumn<StatementHour>[] = [
  { header: 'Data', kind: 'day', value: (row) => row.day },
  { header: 'Pessoa', width: 20, value: (row) => row.user.name },
  { header: 'Projeto ou ticket', value: (row) => row.work },
  { header: 'Descrição', width: 44, value: (row) => row.description },
];

const BALANCE_NOTE =
  'Usado é o tempo cobrado do ciclo até o fim do período. O que passa da franquia e do acumulado de ciclos anteriores é excedente.';
const CHARGED_NOTE =
  'O tempo cobrado segue o arredondamento e o peso das horas fora do horário comercial previstos em contrato. Ele é zero nas horas não faturáveis.';
const TOO_MANY_NOTE = `Com mais de ${formatCount(MAX_PDF_ROWS)} lançamentos, as horas são somadas por pessoa. O demonstrativo de um período menor lista cada um.`;

interface Sum {
  name: string;
  seconds: number;
  charged: number;
}

const addUp = (hours: StatementHour[], nameOf: (hour: StatementHour) => string): Sum[] =>
  [...Map.groupBy(hours, nameOf)]
    .map(([name, rows]) => ({
      name,
      seconds: sumOf(rows, ({ seconds }) => seconds),
      charged: sumOf(rows, ({ charged }) => charged),
    }))
    .toSorted((a, b) => a.name.localeCompare(b.name, 'pt-BR'));

async function hoursSections(hours: StatementHour[]): Promise<Content[]> {
  if (hours.length === 0) return [{ text: 'Não há horas a listar.', marginTop: 16 }];
  const differs = hours.some(({ seconds, charged }) => seconds !== charged);
  const times: SheetColumn<Omit<Sum, 'name'>>[] = [time('Tempo', (row) => row.seconds, true)];
  if (differs) times.push(time('Cobrado', (row) => row.charged, true));
  const sums = (header: string): SheetColumn<Sum>[] => [{ header, value: (row) => row.name }, ...times];
  const byWork = addUp(hours, ({ ticket, work }) => (ticket ? 'Tickets' : work));
  return [
    await pdfSection('Resumo das horas', sums('Trabalho'), byWork, differs ? CHARGED_NOTE : undefined),
    hours.length <= MAX_PDF_ROWS
      ? await pdfSection('Horas', [...HOUR_COLUMNS, ...times], hours)
      : await pdfSection(
          'Horas',
          sums('Pessoa'),
          addUp(hours, ({ user }) => user.name),
          TOO_MANY_NOTE,
        ),
  ];
}

export const statementSections = async ({ balances, hours, expenses }: Statement): Promise<Content[]> => [
  await pdfSection('Saldo dos contratos', BALANCE_COLUMNS, balances, BALANCE_NOTE),
  ...(await hoursSections(hours)),
  await pdfSection('Despesas', EXPENSE_COLUMNS, expenses),
];
