// Starting a timer in a hurry: with no project yet, and from a moment that has passed.
import { hasAccess } from '../api/core/access';
import type { Result } from '../api/core/request';
import { UNCLASSIFIED_HOURS } from '../api/work/activity-types';
import { Adapter } from '../client/adapter';
import { fail, ok } from '../client/results';
import { HOUR, MINUTE, toWallTime, type Instant } from '../domain/time';
import type { AppState } from '../ipc';
import type { Since, TimerState } from './state';

const EARLIER_MINUTES = 20;
/** A longer gap is probably a night, which one key must not turn into work. */
const LONGEST_GAP = 8 * HOUR;

type Timeline = Pick<TimerState, 'running' | 'entries' | 'away'>;

const refuse = (message: string): Result<never> => fail('CONFLICT', message, 409);

/** Whoever may not edit their hours could never classify them. */
export const mayClassifyLater = (app: Pick<AppState, 'user' | 'capabilities'>): boolean =>
  new Adapter(app).offers(UNCLASSIFIED_HOURS) && hasAccess(app.user, 'activities.update');

/** Where a new timer begins: never inside a finished activity. A running one ends there. */
export function startOf({ running, entries, away }: Timeline, since: Since, now: Instant): Result<Instant> {
  if (since === 'now') return ok(now);
  if (away?.end === null)
    return refuse('Responda antes, na janela, o que fazer com o tempo em que você se ausentou.');
  const lastEnd = Math.max(...entries.filter(({ start }) => start <= now).map(({ end }) => end ?? now));
  if (since === 'last-end' && running) return refuse('A última atividade ainda está em andamento.');
  if (since === 'last-end' && now - lastEnd > LONGEST_GAP)
    return refuse(`Nenhuma atividade terminou nas últimas ${LONGEST_GAP / HOUR} horas.`);
  const wanted = since === 'last-end' ? lastEnd : now - EARLIER_MINUTES * MINUTE;
  if (running && running.start > wanted - MINUTE)
    return refuse(`O timer em andamento começou há menos de ${EARLIER_MINUTES} minutos.`);
  return ok(Math.min(now, Math.max(wanted, lastEnd)));
}

export const clockAt = (instant: Instant, zone: string): string => toWallTime(instant, zone).slice(11, 16);

export interface StartChoice {
  since: Since;
  label: string;
  /** Why it cannot be chosen now. */
  refusal: string | null;
}

/** Always the same three, so that each keeps its key and its place in a menu. */
export function startChoices(timer: TimerState, nowMs: number, zone: string): StartChoice[] {
  const now = Math.floor((nowMs + timer.clockOffsetMs) / 1000);
  const lastEnd = startOf(timer, 'last-end', now);
  const labels: [Since, string][] = [
    ['now', 'Agora'],
    ['last-end', `Desde o fim da última${lastEnd.ok ? ` (${clockAt(lastEnd.value, zone)})` : ''}`],
    ['earlier', `Há ${EARLIER_MINUTES} minutos`],
  ];
  return labels.map(([since, label]) => {
    const start = startOf(timer, since, now);
    return { since, label, refusal: start.ok ? null : start.failure.message };
  });
}
