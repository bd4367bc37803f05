import type { TicketFile } from '@shared/api/support/tickets';
import { releaseFiles } from '../../core/files';
import { deleteRecord, insertRecord, type Row } from '../../core/records';
import { found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import type { RequestScope } from '../../http/route';
import { loadFiles, presentFile } from '../../platform/files/queries';
import { noticeAttached } from './notices/changes';
import { isClientUser, isVisiblePart } from './access';

const selectFiles = (scope: Scope) =>
  scope.db
    .selectFrom('ticket_files')
    .innerJoin('files', 'files.id', 'ticket_files.file_id')
    .selectAll('files')
    .select(['ticket_id', 'ticket_files.interaction_id', 'internal', 'content_id'])
    .where(isVisiblePart(scope, 'ticket_files'))
    .orderBy('files.id');

/** Loads the files of many tickets, or of many interactions, at once, and returns the look-up. */
export async function loadTicketFiles(
  scope: RequestScope,
  owner: 'ticket_id' | 'interaction_id',
  ids: number[],
): Promise<(id: number) => TicketFile[]> {
  const rows = await selectFiles(scope)
    .where(isAmong(`ticket_files.${owner}`, ids))
    .execute();
  if (owner === 'interaction_id') {
    const repeats = await selectFiles(scope)
      .innerJoin('ticket_file_repeats as repeats', 'repeats.ticket_file_id', 'ticket_files.id')
      .select('repeats.interaction_id as repeated_in')
      .where(isAmong('repeats.interaction_id', ids))
      .execute();
    rows.push(...repeats.map((row) => ({ ...row, interaction_id: row.repeated_in })));
  }
  const byOwner = Map.groupBy(rows, (row) => row[owner]);
  return (id) =>
    (byOwner.get(id) ?? []).map((row) => ({
      ...presentFile(scope, row),
      interaction_id: row.interaction_id,
      internal: row.internal === 1,
      content_id: row.content_id,
    }));
}

/** Only staff get an original, whose headers and history nobody has checked. */
export const loadOriginals = (
  scope: RequestScope,
  rows: { original_id: number | null }[],
): ReturnType<typeof loadFiles> =>
  loadFiles(scope, isClientUser(scope) ? [] : rows.map(({ original_id }) => original_id));

async function ownInteraction(
  scope: Scope,
  ticketId: number,
  id: number,
): Promise<Row<'ticket_interactions'>> {
  const interaction = await scope.db
    .selectFrom('ticket_interactions')
    .selectAll()
    .where('id', '=', id)
    .where('ticket_id', '=', ticketId)
    .executeTakeFirst();
  if (interaction && (!scope.actor || interaction.user_id === scope.actor.id)) return interaction;
  throw invalid(
    'interaction_id',
    'Só é possível anexar arquivos a uma interação sua, neste ticket',
    'exists',
  );
}

export async function attachTicketFiles(
  scope: Scope,
  ticket_id: number,
  files: { id: number; content_id?: string }[],
  { interaction_id, internal: asked }: { interaction_id?: number | null; internal?: number } = {},
  alreadyTold: number[] = [],
): Promise<void> {
  const interaction = interaction_id ? await ownInteraction(scope, ticket_id, interaction_id) : null;
  const internal = Number(Boolean(interaction?.internal || asked) && !isClientUser(scope));
  for (const { id: file_id, content_id } of files) {
    const link = await insertRecord(scope, 'ticket_files', {
      ticket_id,
      file_id,
      interaction_id,
      internal,
      content_id,
    });
    await noticeAttached(scope, link, alreadyTold);
  }
}

export async function detachTicketFile(scope: Scope, ticketId: number, fileId: number): Promise<void> {
  const link = await scope.db
    .selectFrom('ticket_files')
    .select('id')
    .where('ticket_id', '=', ticketId)
    .where('file_id', '=', fileId)
    .executeTakeFirst();
  await deleteRecord(scope, 'ticket_files', found(link).id);
  await releaseFiles(scope, [fileId]);
}
