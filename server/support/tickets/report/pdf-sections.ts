import type { Content } from 'pdfmake/interfaces';
import { formatDay, formatDays, type DayRange } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { sumOf } from '@shared/domain/rows';
import type { SheetColumn } from '../../../platform/sheet';
import { pdfSection } from '../../../platform/pdf/table';
import type { Balance, Statement } from './statement';

const hoursBy = (header: string): SheetColumn<{ name: string; seconds: number }>[] => [
  { header, value: (row) => row.name },
  { header: 'Horas', kind: 'duration', total: true, value: (row) => row.seconds },
];

const ADJUSTMENT_COLUMN: SheetColumn<Balance> = {
  header: 'Peso e arredondamento',
  kind: 'duration',
  value: (row) => row.adjustment,
};

const balanceColumns = (balances: Balance[]): SheetColumn<Balance>[] => [
  { header: 'Contrato', value: (row) => row.contract },
  { header: 'Ciclo', value: formatDays },
  { header: 'Franquia', kind: 'duration', value: (row) => row.quota },
  { header: 'Uso anterior', kind: 'duration', value: (row) => row.before },
  { header: 'Tickets', kind: 'duration', value: (row) => row.tickets },
  { header: 'Projetos', kind: 'duration', value: (row) => row.projects },
  ...(balances.some(({ adjustment }) => adjustment !== 0) ? [ADJUSTMENT_COLUMN] : []),
  {
    header: 'Saldo',
    kind: 'duration',
    value: (row) => row.quota - row.before - row.tickets - row.projects - row.adjustment,
  },
];

function scopeNote({ leftOut }: Statement): Content {
  const hours = `as horas de projetos não descontadas de um contrato (${leftOut > 0 ? formatDuration(leftOut) : 'nenhuma'} no período)`;
  const text = `Ficam fora deste relatório ${hours} e as despesas de projetos. O demonstrativo de horas traz tudo.`;
  return leftOut > 0 ? { text, bold: true, marginTop: 4 } : { text, style: 'note', marginTop: 4 };
}

/** The balance first, since it is what the client looks for. A section with nothing to say is left out. */
export async function statementSections(statement: Statement, range: DayRange): Promise<Content[]> {
  const { balances, projects, notBillable, uncovered } = statement;
  const destinations = [
    { name: 'Tickets, descontadas do contrato', seconds: sumOf(balances, (row) => row.tickets) },
    { name: 'Tickets, fora de contrato', seconds: uncovered },
    { name: 'Tickets, não faturáveis (sem cobrança nem desconto)', seconds: notBillable },
    { name: 'Projetos, descontadas do contrato', seconds: sumOf(balances, (row) => row.projects) },
  ].filter(({ seconds }) => seconds > 0);
  const note = `Saldo em ${formatDay(range.to)}, ou no fim do ciclo: a franquia, menos o que o ciclo usou antes do período, menos os tickets e os projetos do período. Um saldo negativo indica horas excedentes.`;
  return [
    scopeNote(statement),
    await pdfSection('Saldo de horas', balanceColumns(balances), balances, note),
    await pdfSection('Horas do período', hoursBy('Origem'), destinations),
    await pdfSection('Projetos descontados do contrato', hoursBy('Projeto'), projects),
  ];
}
