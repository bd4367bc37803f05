import { AS_WORKED, chargedSeconds } from '../domain/billing/charged-time';
import { quotaLevel, type QuotaLevel } from '../domain/contract-cycle';
import { formatDuration } from '../domain/duration';
import { sumOf } from '../domain/rows';
import { overlapSeconds, type Instant } from '../domain/time';
import type { TimerQuota, TimerState } from './state';

export interface Countdown extends TimerQuota {
  level: QuotaLevel;
}

/** What the invoice would count if the timer stopped now. */
function chargedSoFar({ countsFrom, weighting }: TimerQuota, now: Instant): number {
  const run = { start: countsFrom, end: Math.max(countsFrom, now) };
  const commercial = sumOf(weighting?.commercial ?? [], (hours) => overlapSeconds(run, hours));
  return chargedSeconds([{ ...(weighting ?? AS_WORKED), seconds: run.end - run.start, commercial }])[0] ?? 0;
}

/** The quota with the running timer's charged time counted in. Null with no contract, and once its cycle is over. */
export function countdownAt(quota: TimerQuota | null, now: Instant): Countdown | null {
  if (!quota || now >= quota.countsUntil) return null;
  const spent = quota.spent + chargedSoFar(quota, now);
  return { ...quota, spent, level: quotaLevel(spent, quota.quota) };
}

export const countdownOf = ({ quota, clockOffsetMs }: TimerState, nowMs: number): Countdown | null =>
  countdownAt(quota, Math.floor((nowMs + clockOffsetMs) / 1000));

export function describeLeft({ quota, spent }: Countdown, precision: 'seconds' | 'minutes'): string {
  const time = formatDuration(Math.abs(quota - spent), precision);
  return spent > quota ? `${time} além do contrato` : `Restam ${time} no contrato`;
}
