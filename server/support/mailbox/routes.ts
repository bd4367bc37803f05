import { readFile } from 'node:fs/promises';
import { mailbox } from '@shared/api/support/mailbox';
import { conflict } from '../../core/refusals';
import { readSetting } from '../../core/settings';
import { route } from '../../http/route';
import { presentFile } from '../../platform/files/queries';
import { withMailbox } from './imap';
import { parseLetter } from './parse';
import { listIncoming, originalOf, readHealth } from './queries';
import { stageFiles } from './receive';
import { acceptMail, discardMail } from './review';
import { MAILBOX_JOB, presentMailboxSettings, saveMailboxSettings } from './settings';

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
    handle: (context, letter) =>
      acceptMail(context, context.params.id, {
        letter,
        clientId: context.body.client_id,
        attachments: context.uploads,
      }),
  }),

  route(mailbox.discard, (context) => discardMail(context, context.params.id)),
];
