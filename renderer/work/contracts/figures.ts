import { toSeconds, type Contract } from '@shared/api/work/contracts';
import { quotaLevel, type QuotaUse } from '@shared/domain/contract-cycle';
import { formatDuration } from '@shared/domain/duration';
import { MINUTE } from '@shared/domain/time';

export const formatHours = (seconds: number): string => formatDuration(seconds, 'minutes');

const wholeMinutes = (seconds: number): number => seconds - (seconds % MINUTE);

/** The distance between two times as `formatHours` shows them, so that the three add up on screen. */
export const formatHoursBetween = (one: number, other: number): string =>
  formatHours(Math.abs(wholeMinutes(one) - wholeMinutes(other)));

export const contractName = ({ type, product }: Pick<Contract, 'type' | 'product'>): string =>
  product ? `${type.name} · ${product.name}` : type.name;

/** Only `cycle` knows of prorating, and only our server sends it. */
export const usageOf = ({ cycle, hours_qty, hours_spent }: Contract): QuotaUse => ({
  quota: cycle?.quota ?? toSeconds(hours_qty),
  spent: cycle?.spent ?? toSeconds(hours_spent),
});

const TONES = { normal: undefined, warning: 'warning', exhausted: 'negative' } as const;

export const toneOf = ({ spent, quota }: QuotaUse): 'warning' | 'negative' | undefined =>
  TONES[quotaLevel(spent, quota)];
