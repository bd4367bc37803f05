import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { savedReply, type savedReplies, type SavedReply } from '@shared/api/support/saved-replies';
import { present, presentStamps } from '../../core/present';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { paginate, refine } from '../../db/lists';

export const presentSavedReply = ({ zone }: Scope, row: Row<'saved_replies'>): SavedReply =>
  present(savedReply, row, presentStamps(row, zone));

export const readSavedReply = async (scope: Scope, id: number): Promise<SavedReply> =>
  presentSavedReply(scope, found(await findRecord(scope, 'saved_replies', id)));

export function listSavedReplies(
  scope: Scope,
  query: Query<typeof savedReplies.list>,
): Promise<Page<SavedReply>> {
  const rows = refine(scope.db.selectFrom('saved_replies').selectAll(), query, {
    search: ['name'],
    sorts: { name: { text: 'name' }, updated_at: 'updated_at', id: 'id' },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentSavedReply(scope, row)));
}
