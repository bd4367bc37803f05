import type { Scope } from '../../../core/scope';
import { declaredText, type TextValues } from '../declarations';
import { renderHtml } from '../liquid';

/** The company's wording for a PDF, filled in, as clean HTML. */
export async function renderPdfText(
  { db }: Pick<Scope, 'db'>,
  slug: string,
  values: TextValues,
): Promise<string> {
  const text = declaredText('pdf', slug);
  const row = await db
    .selectFrom('pdf_templates')
    .selectAll()
    .where('slug', '=', slug)
    .executeTakeFirstOrThrow();
  return renderHtml(row.description, text, values);
}
