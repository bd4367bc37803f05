import type { App } from '../../core/app';
import { insertRecord, updateRecord } from '../../core/records';
import type { Scope, Services } from '../../core/scope';
import { inSavepoint } from '../../db/savepoint';
import type { ReceivedFile } from '../../http/route';
import { keepUploads } from '../../platform/files/changes';
import { mailFile } from './content';
import { stageFiles, type StagedFile } from './files';
import { fileLetter } from './filing';
import { parseLetter, type Letter } from './parse';
import { routeLetter } from './routing';
import { titleFrom } from './rules';

/** Stages the message itself, and then its files. */
export const stageLetter = (
  services: Services,
  source: Buffer,
  letter: Letter,
  uploads: ReceivedFile[],
): Promise<StagedFile[]> =>
  stageFiles(
    services,
    [mailFile('mensagem-original.eml', 'message/rfc822', source), ...letter.attachments],
    uploads,
  );

export async function recordLetter(
  scope: Scope,
  letter: Letter,
  [source, ...files]: StagedFile[],
  tooLarge: boolean,
): Promise<void> {
  const { fingerprint, sender, subject, excerpt } = letter;
  const seen = scope.db.selectFrom('incoming_mail').select('id').where('fingerprint', '=', fingerprint);
  if (await seen.executeTakeFirst()) return;
  const [original] = await keepUploads(scope, source ? [source.upload] : []);
  if (!original) throw new Error('The original was not staged');
  const verdict = await routeLetter(scope, letter, tooLarge);
  const { id } = await insertRecord(scope, 'incoming_mail', {
    fingerprint,
    sender,
    subject,
    excerpt,
    file_id: original.id,
    ...('status' in verdict ? verdict : { status: 'accepted' }),
  });
  if ('status' in verdict || !sender) return;

  // A message that cannot be filed waits for review, rather than hold up those behind it.
  const actions: Parameters<Scope['afterCommit']>[0][] = [];
  const attempt: Scope = { ...scope, afterCommit: (action) => void actions.push(action) };
  const filing = {
    ...verdict,
    letter,
    author: { email: sender, name: letter.senderName },
    title: titleFrom(subject),
    html: letter.html,
    files,
    originalId: original.id,
  };
  const ticket_id = await inSavepoint(scope.db, () => fileLetter(attempt, filing)).catch((error: unknown) =>
    scope.services.log.error({ err: error, id }, 'received mail could not be filed'),
  );
  if (ticket_id) for (const action of actions) scope.afterCommit(action);
  await updateRecord(
    scope,
    'incoming_mail',
    id,
    ticket_id ? { ticket_id } : { status: 'waiting', reason: 'failed' },
  );
}

interface Arrival {
  /** `source` holds only the headers. */
  tooLarge?: boolean;
  /** Runs first in the message's transaction; false leaves the message alone. */
  claim?: (scope: Scope) => Promise<object | undefined>;
}

/** One message, one transaction. A message seen before changes nothing. */
export async function receiveMail(
  app: App,
  source: Buffer,
  { tooLarge = false, claim }: Arrival = {},
): Promise<void> {
  const letter = await parseLetter(source);
  const uploads: ReceivedFile[] = [];
  try {
    const staged = await stageLetter(app.services, source, letter, uploads);
    await app.write(async (scope) => {
      if (!claim || (await claim(scope))) await recordLetter(scope, letter, staged, tooLarge);
    });
  } finally {
    for (const { key, kept } of uploads) if (!kept) await app.services.blobs.remove('files', key);
  }
}
