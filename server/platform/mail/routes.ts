import { LIMITS } from '@shared/api/core/limits';
import { mail } from '@shared/api/platform/mail';
import { conflict } from '../../core/refusals';
import { readSetting } from '../../core/settings';
import { route } from '../../http/route';
import { newMessageId, packContent } from './content';
import { describeFailure } from './failures';
import { listMail, readMail } from './queries';
import { discardMail, hurryQueue, retryMail } from './queue';
import { notConfigured, presentMailSettings, saveMailSettings } from './settings';
import { sendBySmtp } from './smtp';

const TEST_MESSAGE = {
  subject: 'Teste de envio do Expediente',
  html: '<p>Se você recebeu esta mensagem, o envio de e-mails do Expediente está funcionando.</p>',
};

export const routes = [
  route(mail.settings, presentMailSettings),

  route(mail.saveSettings, async (context) => {
    await saveMailSettings(context, context.body);
    await hurryQueue(context);
    return presentMailSettings(context);
  }),

  route(mail.test, {
    runs: 'here',
    async handle(context) {
      const { to } = context.body;
      const settings = await readSetting(context.db, 'smtp');
      if (!settings) throw notConfigured();
      const failure = await sendBySmtp(context, {
        settings,
        to,
        messageId: newMessageId(settings.from_address),
        content: packContent(TEST_MESSAGE),
        // The cause must arrive before the caller stops waiting.
        timeoutMs: LIMITS.requestTimeoutMs / 2,
      });
      if (failure) throw conflict(describeFailure(failure), 'MAIL_NOT_SENT');
      return {
        message: `O servidor aceitou o e-mail de teste para ${to}. Confira a caixa de entrada e o spam.`,
      };
    },
  }),

  route(mail.list, (context) => listMail(context, context.query)),

  route(mail.retry, async (context) => {
    await retryMail(context, context.params.id);
    return readMail(context, context.params.id);
  }),

  route(mail.discard, async (context) => {
    await discardMail(context, context.params.id);
    return readMail(context, context.params.id);
  }),
];
