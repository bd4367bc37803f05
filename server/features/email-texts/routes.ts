import { emailTexts, type EmailText } from '@shared/api/email-texts';
import { presentStamps } from '../../core/present';
import { findRecord, updateRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { paginate, refine } from '../../db/lists';
import { route } from '../../http/route';
import { checkBody, checkSubject } from '../../texts/check';
import { declaredText, presentDeclaration, type TextDeclaration } from '../../texts/declarations';

const present = ({ zone }: Scope, row: Row<'email_texts'>): EmailText => ({
  id: row.id,
  slug: row.slug,
  subject: row.subject,
  body: row.body,
  ...presentDeclaration(declaredText('email', row.slug)),
  ...presentStamps(row, zone),
});

const declarationOf = async (scope: Scope, id: number): Promise<TextDeclaration> =>
  declaredText('email', found(await findRecord(scope, 'email_texts', id)).slug);

export const routes = [
  route(emailTexts.list, (context) => {
    const rows = refine(context.db.selectFrom('email_texts').selectAll(), context.query, {
      search: ['slug', 'subject'],
      sorts: { slug: 'slug', subject: { text: 'subject' }, updated_at: 'updated_at', id: 'id' },
      defaultSort: { key: 'slug', direction: 'asc' },
    });
    return paginate(rows, context.query, (page) => page.map((row) => present(context, row)));
  }),

  route(emailTexts.show, async (context) =>
    present(context, found(await findRecord(context, 'email_texts', context.params.id))),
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
      present(context, await updateRecord(context, 'email_texts', context.params.id, fields)),
  }),

  route(emailTexts.preview, async (context) => {
    const text = await declarationOf(context, context.params.id);
    return {
      subject: (await checkSubject(context.body.subject, text)).example,
      html: (await checkBody('body', context.body.body, text)).example,
    };
  }),
];
