import type { BankEntry } from '@shared/api/work/hours-bank';
import type { Row } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import { assertHoursAccess } from '../activities/access';
import { lockHoursOf } from '../ledger/locks';
import { assertOpenFrom } from '../ledger/frozen';
import { readEntry } from './entry-queries';

export async function assertChangeable(
  scope: SignedInScope,
  { user_id, day }: Row<'bank_entries'>,
): Promise<void> {
  assertHoursAccess(scope, user_id);
  await assertOpenFrom(scope, await lockHoursOf(scope, user_id), day);
}

export async function acceptEntry(scope: SignedInScope, entry: Row<'bank_entries'>): Promise<BankEntry> {
  await assertChangeable(scope, entry);
  if (entry.kind === 'payout' && entry.seconds > 0)
    throw invalid('seconds', 'Um pagamento tira horas do saldo: use um valor negativo');
  return readEntry(scope, entry.id);
}
