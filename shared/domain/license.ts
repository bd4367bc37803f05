import { addDays, type Day } from './calendar';

export const EXPIRY_WARNING_DAYS = 30;

export const LICENSE_SITUATIONS = {
  active: 'Vigente',
  expiring: 'A expirar',
  expired: 'Expirada',
} as const;
export type LicenseSituation = keyof typeof LICENSE_SITUATIONS;

export const EXPIRY_IN_THE_PAST = 'Expiração não pode ser anterior a hoje';

/** A license is valid through the whole of its last day, and for ever when it has none. */
export function licenseSituation(lastDay: Day | null, today: Day): LicenseSituation {
  if (lastDay === null || lastDay > addDays(today, EXPIRY_WARNING_DAYS)) return 'active';
  return lastDay < today ? 'expired' : 'expiring';
}
