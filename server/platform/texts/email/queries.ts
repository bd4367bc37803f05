import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { emailText, type emailTexts, type EmailText } from '@shared/api/platform/email-texts';
import { present, presentStamps } from '../../../core/present';
import { findRecord, type Row } from '../../../core/records';
import { found } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { paginate, refine } from '../../../db/lists';
import { declaredText, presentDeclaration, type TextDeclaration } from '../declarations';

export const presentEmailText = ({ zone }: Scope, row: Row<'email_texts'>): EmailText =>
  present(emailText, row, {
    ...presentDeclaration(declaredText('email', row.slug)),
    ...presentStamps(row, zone),
  });

export const declarationOf = async (scope: Scope, id: number): Promise<TextDeclaration> =>
  declaredText('email', found(await findRecord(scope, 'email_texts', id)).slug);

export function listEmailTexts(scope: Scope, query: Query<typeof emailTexts.list>): Promise<Page<EmailText>> {
  const rows = refine(scope.db.selectFrom('email_texts').selectAll(), query, {
    search: ['slug', 'subject'],
    sorts: { slug: 'slug', subject: { text: 'subject' }, updated_at: 'updated_at', id: 'id' },
    defaultSort: { key: 'slug', direction: 'asc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentEmailText(scope, row)));
}
