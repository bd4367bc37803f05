import { emailTexts } from '@shared/api/platform/email-texts';
import { findRecord, updateRecord } from '../../../core/records';
import { found } from '../../../core/refusals';
import { route } from '../../../http/route';
import { checkBody, checkSubject } from '../check';
import { declarationOf, listEmailTexts, presentEmailText } from './queries';

export const routes = [
  route(emailTexts.list, (context) => listEmailTexts(context, context.query)),

  route(emailTexts.show, async (context) =>
    presentEmailText(context, found(await findRecord(context, 'email_texts', context.params.id))),
  ),

  route(emailTexts.update, {
    async prepare(context) {
      const text = await declarationOf(context, context.params.id);
      const { subject, body } = context.body;
      return {
        subject: subject && (await checkSubject(subject, text)).source,
        body: body && (await checkBody('body', body, text)).source,
      };
    },
    handle: async (context, fields) =>
      presentEmailText(context, await updateRecord(context, 'email_texts', context.params.id, fields)),
  }),

  route(emailTexts.preview, async (context) => {
    const text = await declarationOf(context, context.params.id);
    return {
      subject: (await checkSubject(context.body.subject, text)).example,
      html: (await checkBody('body', context.body.body, text)).example,
    };
  }),
];
