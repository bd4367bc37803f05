// How deadlines read, the same on screen, in the tray, in e-mails and in files.
import type { ComplianceGroup, ComplianceRow } from '../api/support/sla';
import { formatMonth } from './calendar';
import type { Clock } from './sla';
import { DAY, HOUR, MINUTE, type Instant } from './time';

export const CLOCK_NAMES: Record<Clock, string> = { response: 'Resposta', solution: 'Solução' };

const DEADLINE_NAMES: Record<Clock, string> = {
  response: 'prazo da primeira resposta',
  solution: 'prazo de solução',
};

/** The kinds of notice about a deadline, and what each says. */
export const ALARMS = {
  response_near: `O ${DEADLINE_NAMES.response} vence logo`,
  response_late: `O ${DEADLINE_NAMES.response} venceu`,
  solution_near: `O ${DEADLINE_NAMES.solution} vence logo`,
  solution_late: `O ${DEADLINE_NAMES.solution} venceu`,
} as const;
export type AlarmKind = keyof typeof ALARMS;

export const isAlarm = (kind: string): kind is AlarmKind => kind in ALARMS;

/** `45 min`, `3 h 20 min` or `2 d 4 h`, rounded down. */
export function formatSpan(seconds: number): string {
  const size = Math.abs(seconds);
  const [days, hours, minutes] = [size / DAY, (size % DAY) / HOUR, (size % HOUR) / MINUTE].map(Math.floor);
  const parts = days
    ? [`${days} d`, hours && `${hours} h`]
    : [hours && `${hours} h`, minutes && `${minutes} min`];
  return parts.filter(Boolean).join(' ') || 'menos de 1 min';
}

/** By the clock on the wall, whichever hours the policy counts. */
export const describeTimeLeft = (due: Instant, now: Instant): string =>
  now > due ? `venceu há ${formatSpan(now - due)}` : `vence em ${formatSpan(due - now)}`;

export const describeDeadline = (clock: Clock, due: Instant, now: Instant): string =>
  `${CLOCK_NAMES[clock]} ${describeTimeLeft(due, now)}`;

export const formatPercentMet = (percent: number): string => `${percent.toLocaleString('pt-BR')}%`;

interface Heading {
  header: string;
  cell: (row: ComplianceRow) => string | null | undefined;
}

const MONTH: Heading = { header: 'Mês', cell: ({ month }) => month && formatMonth(month) };
const CLIENT: Heading = { header: 'Cliente', cell: ({ client }) => client?.name };
const PRIORITY: Heading = { header: 'Prioridade', cell: ({ priority }) => priority?.name };

/** The columns that name a row of the compliance report. */
export const COMPLIANCE_HEADINGS: Record<ComplianceGroup, Heading[]> = {
  client_priority: [CLIENT, PRIORITY],
  client: [CLIENT],
  priority: [PRIORITY],
  month: [MONTH],
};
