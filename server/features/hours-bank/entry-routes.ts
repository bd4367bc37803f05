import { bankEntries, type BankEntry } from '@shared/api/hours-bank';
import { REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, lockRecord, updateRecord, type Row } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import { route } from '../../http/route';
import { assertHoursAccess } from '../activities/access';
import { lockHoursOf } from '../activities/changes';
import { assertOpenFrom } from '../month-closings/lock';
import { listEntries, readEntry } from './entry-queries';

async function assertChangeable(scope: SignedInScope, { user_id, day }: Row<'bank_entries'>): Promise<void> {
  assertHoursAccess(scope, user_id);
  await lockHoursOf(scope, user_id);
  await assertOpenFrom(scope, user_id, day);
}

async function accept(scope: SignedInScope, entry: Row<'bank_entries'>): Promise<BankEntry> {
  await assertChangeable(scope, entry);
  if (entry.kind === 'payout' && entry.seconds > 0)
    throw invalid('seconds', 'Um pagamento tira horas do saldo: use um valor negativo');
  return readEntry(scope, entry.id);
}

export const routes = [
  route(bankEntries.list, (context) => listEntries(context, context.query)),

  route(bankEntries.create, async (context) =>
    accept(
      context,
      await insertRecord(context, 'bank_entries', { ...context.body, author_id: context.actor.id }),
    ),
  ),

  route(bankEntries.update, async (context) => {
    await assertChangeable(context, await lockRecord(context, 'bank_entries', context.params.id));
    return accept(context, await updateRecord(context, 'bank_entries', context.params.id, context.body));
  }),

  route(bankEntries.remove, async (context) => {
    await assertChangeable(context, await deleteRecord(context, 'bank_entries', context.params.id));
    return REMOVED;
  }),
];
