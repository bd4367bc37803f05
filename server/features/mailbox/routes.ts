import { readFile } from 'node:fs/promises';
import { mailbox } from '@shared/api/mailbox';
import { findRecord, lockRecord, missingReference, updateRecord, type Row } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { readSetting } from '../../core/settings';
import { route } from '../../http/route';
import { presentFile } from '../files/queries';
import { fileLetter } from './filing';
import { withMailbox } from './imap';
import { parseLetter } from './parse';
import { isAcceptable, listIncoming, originalOf, presentIncoming, readHealth } from './queries';
import { stageFiles } from './receive';
import { citedTickets } from './routing';
import { MAILBOX_JOB, presentMailboxSettings, saveMailboxSettings } from './settings';

const TOO_LARGE = '<p>Este e-mail passa de 25 MB. O conteúdo ficou na caixa de e-mail do suporte.</p>';

async function lockWaiting(scope: Scope, id: number): Promise<Row<'incoming_mail'>> {
  const message = await lockRecord(scope, 'incoming_mail', id);
  if (message.status !== 'waiting')
    throw conflict('Esta mensagem não está mais em revisão.', 'MAIL_REVIEWED');
  return message;
}

export const routes = [
  route(mailbox.settings, presentMailboxSettings),

  route(mailbox.saveSettings, async (context) => {
    await saveMailboxSettings(context, context.body);
    return presentMailboxSettings(context);
  }),

  route(mailbox.test, async (context) => {
    const settings = await readSetting(context.db, 'imap');
    if (!settings)
      throw conflict('Salve a configuração da caixa antes de testá-la.', 'MAILBOX_NOT_CONFIGURED');
    const count = await withMailbox(context, settings, (_client, folder) => folder.exists);
    context.services.wakeJob(MAILBOX_JOB);
    return { message: `A conexão funcionou. Mensagens na pasta: ${count}.` };
  }),

  route(mailbox.health, readHealth),

  route(mailbox.list, (context) => listIncoming(context, context.query)),

  route(mailbox.original, async (context) =>
    presentFile(context, await originalOf(context, context.params.id)),
  ),

  route(mailbox.accept, {
    async prepare(context) {
      const { storage_key } = await originalOf(context, context.params.id);
      const letter = await parseLetter(await readFile(context.services.blobs.path('files', storage_key)));
      await stageFiles(context.services, letter.attachments, context.uploads);
      return letter;
    },
    async handle(context, letter) {
      const message = await lockWaiting(context, context.params.id);
      if (!isAcceptable(message))
        throw conflict(
          'Esta mensagem não pode ir para um ticket. Leia-a e descarte-a.',
          'MAIL_NOT_ACCEPTABLE',
        );
      const clientId = context.body.client_id;
      if (!(await findRecord(context, 'clients', clientId))) throw missingReference('client_id');
      const ticket_id = await fileLetter(context, {
        letter: message.reason === 'too_large' ? { ...letter, whole: TOO_LARGE, reply: TOO_LARGE } : letter,
        clientId,
        ticketId: (await citedTickets(context, letter)).find(({ client_id }) => client_id === clientId)?.id,
        attachments: context.uploads,
        originalId: message.file_id,
      });
      const accepted = { status: 'accepted', reason: null, ticket_id } as const;
      return presentIncoming(
        await updateRecord(context, 'incoming_mail', message.id, accepted),
        context.zone,
      );
    },
  }),

  route(mailbox.discard, async (context) => {
    const { id } = await lockWaiting(context, context.params.id);
    return presentIncoming(
      await updateRecord(context, 'incoming_mail', id, { status: 'discarded' }),
      context.zone,
    );
  }),
];
