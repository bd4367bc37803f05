import { bankEntries } from '@shared/api/work/hours-bank';
import { REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, lockRecord, updateRecord } from '../../core/records';
import { route } from '../../http/route';
import { assertChangeable, acceptEntry } from './entry-changes';
import { listEntries, readVisibleEntry } from './entry-queries';

export const routes = [
  route(bankEntries.list, (context) => listEntries(context, context.query)),

  route(bankEntries.show, (context) => readVisibleEntry(context, context.params.id)),

  route(bankEntries.create, async (context) =>
    acceptEntry(
      context,
      await insertRecord(context, 'bank_entries', { ...context.body, author_id: context.actor.id }),
    ),
  ),

  route(bankEntries.update, async (context) => {
    await assertChangeable(context, await lockRecord(context, 'bank_entries', context.params.id));
    return acceptEntry(context, await updateRecord(context, 'bank_entries', context.params.id, context.body));
  }),

  route(bankEntries.remove, async (context) => {
    await assertChangeable(context, await deleteRecord(context, 'bank_entries', context.params.id));
    return REMOVED;
  }),
];
