import { mailbox } from '@shared/api/support/mailbox';
import { cleanHtml } from '../../core/html';
import { conflict } from '../../core/refusals';
import { readSetting } from '../../core/settings';
import { route } from '../../http/route';
import { presentFile } from '../../platform/files/queries';
import { stageFiles } from './files';
import { withMailbox } from './imap';
import { draftOf, propose } from './proposal';
import { listIncoming, originalOf, readHealth, readIncoming } from './queries';
import { acceptMail, discardMail, reviewSenderAgain } from './review';
import { MAILBOX_JOB, presentMailboxSettings, saveMailboxSettings } from './settings';

export const routes = [
  route(mailbox.settings, presentMailboxSettings),

  route(mailbox.saveSettings, async (context) => {
    await saveMailboxSettings(context, context.body);
    return presentMailboxSettings(context);
  }),

  route(mailbox.test, {
    runs: 'here',
    async handle(context) {
      const settings = await readSetting(context.db, 'imap');
      if (!settings)
        throw conflict('Salve a configuração da caixa antes de testá-la.', 'MAILBOX_NOT_CONFIGURED');
      const count = await withMailbox(context, settings, (_client, folder) => folder.exists);
      context.services.wakeJob(MAILBOX_JOB);
      return { message: `A conexão funcionou. Mensagens na pasta: ${count}.` };
    },
  }),

  route(mailbox.health, readHealth),

  route(mailbox.list, (context) => listIncoming(context, context.query)),

  route(mailbox.original, async (context) =>
    presentFile(context, await originalOf(context, context.params.id)),
  ),

  route(mailbox.proposal, async (context) => propose(context, await draftOf(context, context.params.id))),

  route(mailbox.accept, {
    async prepare(context) {
      const draft = await draftOf(context, context.params.id);
      const { description } = context.body;
      const files = await stageFiles(context.services, draft.files, context.uploads);
      return { draft, files, description: description && (await cleanHtml(description)) };
    },
    async handle(context, { draft, files, description }) {
      await acceptMail(context, context.params.id, draft, files, { ...context.body, description });
      return readIncoming(context, context.params.id);
    },
  }),

  route(mailbox.discard, async (context) => {
    await discardMail(context, context.params.id);
    return readIncoming(context, context.params.id);
  }),

  route(mailbox.reviewAgain, async (context) => {
    await reviewSenderAgain(context, context.params.id);
    return { message: 'Os alertas deste remetente voltam a passar pela revisão' };
  }),
];
