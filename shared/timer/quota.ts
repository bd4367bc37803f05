import { quotaLevel, type QuotaLevel } from '../domain/contract-cycle';
import { formatDuration } from '../domain/duration';
import type { Instant } from '../domain/time';
import type { TimerQuota, TimerState } from './state';

export interface Countdown extends TimerQuota {
  level: QuotaLevel;
}

/** The quota with the running timer's seconds counted in. Null with no contract, and once its cycle is over. */
export function countdownAt(quota: TimerQuota | null, now: Instant): Countdown | null {
  if (!quota || now >= quota.countsUntil) return null;
  const spent = quota.spent + Math.max(0, now - quota.countsFrom);
  return { ...quota, spent, level: quotaLevel(spent, quota.quota) };
}

export const countdownOf = ({ quota, clockOffsetMs }: TimerState, nowMs: number): Countdown | null =>
  countdownAt(quota, Math.floor((nowMs + clockOffsetMs) / 1000));

export function describeLeft({ quota, spent }: Countdown, precision: 'seconds' | 'minutes'): string {
  const time = formatDuration(Math.abs(quota - spent), precision);
  return spent > quota ? `${time} além do contrato` : `Restam ${time} no contrato`;
}
