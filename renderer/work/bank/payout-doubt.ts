import { call } from '@renderer/stores/call';
import type { Doubt } from '@renderer/ui/form/doubts';
import { hoursBank, type BankEntry } from '@shared/api/work/hours-bank';
import { monthOf, monthRange } from '@shared/domain/calendar';
import { formatExactly } from '@shared/domain/duration';

/** The form holds a payout as the hours paid, with no sign. */
export const BEYOND_BALANCE: Doubt = {
  fields: ['seconds', 'kind', 'day'],
  async find(valid, record) {
    const { user_id, kind, day, seconds } = valid as BankEntry;
    if (kind !== 'payout') return null;
    const { from, to } = monthRange(monthOf(day));
    const query = { user_id, timestamp_start: `${from} 00:00:00`, timestamp_end: `${to} 23:59:59` };
    const [row] = (await call(hoursBank.list, { query })).data;
    // The entry being edited is in that balance already.
    const stored = record?.id ? (record as BankEntry) : undefined;
    const balance = (row?.time_compensable ?? 0) - (stored && stored.day <= to ? stored.seconds : 0);
    if (seconds <= balance) return null;
    return `O pagamento de ${formatExactly(seconds)} passa do saldo de ${formatExactly(balance)}, que ficará em ${formatExactly(balance - seconds)}.`;
  },
};
