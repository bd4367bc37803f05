import { addDays, addMonths, type Day } from '@shared/domain/calendar';
import type { ContractPeriod } from '@shared/domain/contract-cycle';
import { fold } from '@shared/domain/search';
import { HOUR } from '@shared/domain/time';
import { allRead, readAmount, readDay } from './amounts';
import { readDuration } from './durations';
import type { PeriodStyle } from './period';
import { quoted, RowFault, type Values } from './table';
import { readEitherId } from './tax-id';

export interface ContractRow {
  client: string | null;
  client_tax_id: string | null;
  type: string | null;
  product: string | null;
  start_date: Day;
  /** Null for a contract with no end. */
  finish_date: Day | null;
  period: ContractPeriod;
  /** Seconds a cycle. */
  quota: number;
  fee: number | null;
  overage_rate: number | null;
  /** The file's word for a contract that is no longer in force. */
  ended: string | null;
}

const PERIODS: [RegExp, ContractPeriod][] = [
  [/^(m|(por )?mes|mensal(mente)?|monthly)$/, 'M'],
  [/^(t|trimestr(e|al)|quarterly)$/, 'T'],
  [/^(s|semestr(e|al))$/, 'S'],
  [/^(a|ano|anual|annual|yearly)$/, 'A'],
  [/^(c|contrato|unic[oa]|pacote)$/, 'C'],
];
const ENDLESS = /indetermina|indefini|^sem (fim|prazo|termino)/;
const IN_FORCE =
  /^(s|sim|x|1|true|verdadeiro|active|ativ[oa]|vigente|em vigor|em andamento|assinado|renovado)$/;
const ENDED =
  /^(n|nao|0|false|falso)$|^(inativ|inactive|encerrad|cancel|rescindid|suspens|vencid|expirad|finalizad|concluid)/;

function readPeriodicity(
  cell: string | null | undefined,
  { perMonth }: PeriodStyle,
): ContractPeriod | RowFault {
  if (!cell) return 'M';
  const period = PERIODS.find(([words]) => words.test(fold(cell)))?.[1];
  if (!period)
    return new RowFault(
      `Periodicidade deve ser Mensal, Trimestral, Semestral, Anual ou Contrato: ${quoted(cell)}`,
    );
  return perMonth && period !== 'M'
    ? new RowFault(
        `A periodicidade é ${quoted(cell)}, mas a coluna do valor ou das horas é mensal. Informe os do ciclo inteiro, em colunas "Valor do ciclo" e "Horas do ciclo"`,
      )
    : period;
}

function readQuota(cell: string | null | undefined): number | RowFault {
  if (!cell) return 0;
  if (/^[1-9]\d{0,2}[.,]\d{3}(?!\d)/.test(cell))
    return new RowFault(`Escreva as horas sem separador de milhar e com até duas casas: ${quoted(cell)}`);
  return readDuration(cell, HOUR)?.alone ?? new RowFault(`Horas inválidas: ${quoted(cell)}`);
}

function readFinish({ end_date, months }: Values, start: Day, style: PeriodStyle): Day | null | RowFault {
  const cell = end_date ?? months;
  if (!cell || ENDLESS.test(fold(cell))) return null;
  if (end_date && !/mes(es)?$/.test(fold(end_date))) return readDay(end_date, 'Fim', style);
  const [, count] = /^([1-9]\d{0,2})(?:[.,]0+)?(?: ?mes(?:es)?)?$/.exec(fold(cell)) ?? [];
  return count
    ? addDays(addMonths(start, Number(count)), -1)
    : new RowFault(`Prazo deve ser um número de meses: ${quoted(cell)}`);
}

function readEnded(cell: string | null | undefined): string | null | RowFault {
  if (!cell || IN_FORCE.test(fold(cell))) return null;
  return ENDED.test(fold(cell))
    ? cell
    : new RowFault(`Situação deve ser Ativo ou Encerrado: ${quoted(cell)}`);
}

export function contractRow(values: Values, style: PeriodStyle): ContractRow[] | RowFault {
  const { client = null, type = null, product = null } = values;
  if (!client && !values.client_tax_id) return new RowFault('Cliente é requerido');
  const start_date = readDay(values.start_date, 'Início', style) ?? new RowFault('Início é requerido');
  if (start_date instanceof RowFault) return start_date;
  const read = allRead({
    client_tax_id: readEitherId(values.client_tax_id),
    finish_date: readFinish(values, start_date, style),
    period: readPeriodicity(values.period, style),
    quota: readQuota(values.hours),
    fee: readAmount(values.fee, 'Valor do ciclo'),
    overage_rate: readAmount(values.overage_rate, 'Hora excedente'),
    ended: readEnded(values.status),
  });
  return read instanceof RowFault ? read : [{ ...read, client, type, product, start_date }];
}
