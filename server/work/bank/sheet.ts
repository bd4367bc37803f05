import { formatMonth } from '@shared/domain/calendar';
import { HOUR } from '@shared/domain/time';
import type { SheetColumn } from '../../platform/sheet';
import type { FullBankRow } from './queries';

type Column = SheetColumn<FullBankRow>;

const duration = (header: string, value: (row: FullBankRow) => number): Column => ({
  header,
  kind: 'duration',
  total: true,
  value,
});

// A balance may be negative, which Excel cannot show as a time.
const decimalHours = (header: string, seconds: (row: FullBankRow) => number): Column => ({
  header: `${header} (h)`,
  kind: 'decimal',
  value: (row) => seconds(row) / HOUR,
});

export const BANK_COLUMNS: Column[] = [
  { header: 'Usuário', value: (row) => row.user.name },
  { header: 'Período', width: 10, value: (row) => formatMonth(row.month) },
  { header: 'Situação', width: 10, value: (row) => (row.detail.closed ? 'Fechado' : 'Aberto') },
  duration('Previsto', (row) => row.detail.expected),
  duration('Total', (row) => row.time_total),
  duration('Extra', (row) => row.time_extra),
  duration('Extra em dia útil', (row) => row.detail.extra_business),
  duration('Extra no sábado', (row) => row.detail.extra_saturday),
  duration('Extra em domingo ou feriado', (row) => row.detail.extra_rest),
  duration('Noturnas', (row) => row.detail.night),
  duration('Faltantes', (row) => row.detail.short),
  duration('BH', (row) => row.time_over),
  duration('Compensadas', (row) => row.time_compensed),
  decimalHours('Saldo anterior', (row) => row.detail.previous_balance),
  decimalHours('Lançamentos', (row) => row.detail.entries),
  decimalHours('Compensável', (row) => row.time_compensable),
  decimalHours('Vencido', (row) => row.detail.overdue),
  decimalHours('Fora desta linha', (row) => row.detail.outside ?? 0),
  duration('Extra noturna', (row) => row.detail.night_extra ?? 0),
];
