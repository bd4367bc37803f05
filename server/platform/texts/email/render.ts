import type { Scope } from '../../../core/scope';
import { declaredText, type TextValues } from '../declarations';
import { renderHtml, renderLine } from '../liquid';

/** The company's wording of an e-mail, filled in. Pass values as they are: they are escaped here. */
export async function renderEmailText(
  { db }: Pick<Scope, 'db'>,
  slug: string,
  values: TextValues,
): Promise<{ subject: string; html: string }> {
  const text = declaredText('email', slug);
  const row = await db
    .selectFrom('email_texts')
    .selectAll()
    .where('slug', '=', slug)
    .executeTakeFirstOrThrow();
  return {
    subject: await renderLine(row.subject, text, values),
    html: await renderHtml(row.body, text, values),
  };
}
