import { formatDuration } from '@shared/domain/duration';
import { formatMoney } from '@shared/domain/money';
import { HOUR } from '@shared/domain/time';

export interface Measure {
  /** The axis counts in this many seconds or cents, so that its ticks are round. */
  unit: number;
  format: (value: number) => string;
  formatTick: (units: number) => string;
  /** For a scale with fixed ends. */
  ticks?: number[];
}

const compact = new Intl.NumberFormat('pt-BR', { notation: 'compact', maximumFractionDigits: 2 });

export const MEASURES = {
  duration: {
    unit: HOUR,
    format: (seconds) => formatDuration(seconds),
    formatTick: (hours) => `${hours.toLocaleString('pt-BR')} h`,
  },
  money: {
    unit: 100,
    format: (cents) => formatMoney(cents),
    formatTick: (reais) => `${reais < 0 ? '-' : ''}R$ ${compact.format(Math.abs(reais))}`,
  },
  /** In tenths of a percent. */
  share: {
    unit: 10,
    format: (tenths) => `${(tenths / 10).toLocaleString('pt-BR')}%`,
    formatTick: (percent) => `${percent}%`,
    ticks: [0, 25, 50, 75, 100],
  },
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;
