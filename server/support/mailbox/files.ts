// A message's files, from the disk to the ticket.
import { readFile } from 'node:fs/promises';
import type { Scope, Services } from '../../core/scope';
import type { ReceivedFile } from '../../http/route';
import { keepUploads } from '../../platform/files/changes';
import { attachTicketFiles } from '../tickets/attachments';
import { hash, type MailFile } from './content';

export interface StagedFile extends MailFile {
  upload: ReceivedFile;
}

/** Puts the bytes on disk, and adds each file to `uploads`, whose owner deletes those that are not kept. */
export async function stageFiles(
  { blobs }: Services,
  files: MailFile[],
  uploads: ReceivedFile[],
): Promise<StagedFile[]> {
  const staged = [];
  for (const file of files) {
    const upload = {
      ...(await blobs.put('files', [file.bytes])),
      name: file.name,
      type: file.type,
      kept: false,
    };
    uploads.push(upload);
    staged.push({ ...file, upload });
  }
  return staged;
}

/** The ticket's public file with the same bytes. One that was uploaded is hashed when first compared. */
async function findTwin(
  { db, services }: Scope,
  ticketId: number,
  { bytes, contentId }: MailFile,
): Promise<{ id: number; interaction_id: number | null } | undefined> {
  const candidates = await db
    .selectFrom('ticket_files as links')
    .innerJoin('files', 'files.id', 'links.file_id')
    .select(['links.id', 'interaction_id', 'content_id', 'storage_key'])
    .where('ticket_id', '=', ticketId)
    .where('internal', '=', 0)
    .where('size', '=', bytes.length)
    .execute();
  for (const link of candidates.filter(({ content_id }) => content_id === null)) {
    link.content_id = await readFile(services.blobs.path('files', link.storage_key)).then(hash, () => null);
    await db
      .updateTable('ticket_files')
      .set({ content_id: link.content_id })
      .where('id', '=', link.id)
      .execute();
  }
  return candidates.find(({ content_id }) => content_id === contentId);
}

/** A file that the ticket already has is not stored again; the reply only points at it. */
export async function attachOnce(
  scope: Scope,
  ticketId: number,
  files: StagedFile[],
  interaction_id: number | null,
  alreadyTold: number[] = [],
): Promise<void> {
  for (const file of new Map(files.map((each) => [each.contentId, each])).values()) {
    const twin = await findTwin(scope, ticketId, file);
    if (!twin) {
      const kept = (await keepUploads(scope, [file.upload])).map(({ id }) => ({
        id,
        content_id: file.contentId,
      }));
      await attachTicketFiles(scope, ticketId, kept, { interaction_id }, alreadyTold);
    } else if (interaction_id) {
      await scope.db
        .insertInto('ticket_file_repeats')
        .values({ interaction_id, ticket_file_id: twin.id })
        .execute();
    }
  }
}
