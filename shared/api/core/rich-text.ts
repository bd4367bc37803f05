import * as v from 'valibot';
import type { Field } from './fields';

const MAX_LENGTH = 500_000;

/** What rich text may hold, when it is stored and when it is shown. */
export const RICH_TEXT_TAGS = [
  ...'p div span br hr h1 h2 h3 h4 h5 h6 blockquote pre code ul ol li a img'.split(' '),
  ...'strong b em i u s del sub sup table caption thead tbody tfoot tr th td'.split(' '),
];
export const RICH_TEXT_ATTRIBUTES = ['href', 'src', 'alt', 'title', 'align', 'colspan', 'rowspan', 'start'];

export function hasVisibleContent(html: string | null | undefined): boolean {
  const markup = (html ?? '').replaceAll(/<(script|style)\b[\s\S]*?(?:<\/\1\s*>|$)/gi, '');
  const words = markup.replaceAll(/<[^<>]*>|&nbsp;|&#160;|&#xa0;|\u200b/gi, '');
  return words.trim() !== '' || /<img\s/i.test(markup);
}

const html = (message: string): Field<string> =>
  v.pipe(v.string(message), v.maxLength(MAX_LENGTH, 'O texto é longo demais'));

/** HTML with something to see. It is not trimmed. The handler stores it through `cleanHtml`. */
export const richText = (required = 'Informe um texto'): Field<string> =>
  v.pipe(
    html(required),
    v.check((value) => hasVisibleContent(value), required),
  );
