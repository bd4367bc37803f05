import { HOUR } from '@shared/domain/time';
import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { backThen, daysAgo, peopleIn } from '../kit/helpers';

const ENTRIES = [
  { person: 0, age: 91, kind: 'opening', hours: 12.5, reason: 'Saldo da planilha anterior' },
  { person: 1, age: 91, kind: 'opening', hours: 20, reason: 'Saldo da planilha anterior' },
  { person: 1, age: 35, kind: 'payout', hours: -16, reason: 'Pago na folha do mês' },
  { person: 2, age: 20, kind: 'adjustment', hours: 2, reason: 'Deslocamento até o cliente' },
] as const;

export async function fillBank(scope: Scope): Promise<void> {
  const [manager] = await peopleIn(scope, 'manager');
  const consultants = await peopleIn(scope, 'consultant');
  for (const { person, age, kind, hours, reason } of ENTRIES) {
    const entry = { day: daysAgo(scope, age), kind, seconds: hours * HOUR, reason, author_id: manager?.id };
    await insertRecord(backThen(scope, age), 'bank_entries', {
      ...entry,
      user_id: consultants[person]?.id ?? 0,
    });
  }
}
