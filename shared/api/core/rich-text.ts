import * as v from 'valibot';
import type { Field } from './fields';

const MAX_LENGTH = 500_000;

/** What rich text may hold, when it is stored and when it is shown. */
export const RICH_TEXT_TAGS = [
  ...'p div span br hr h1 h2 h3 h4 h5 h6 blockquote pre code ul ol li a img'.split(' '),
  ...'strong b em i u s del sub sup table caption thead tbody tfoot tr th td'.split(' '),
];
export const RICH_TEXT_ATTRIBUTES = ['href', 'src', 'alt', 'title', 'align', 'colspan', 'rowspan', 'start'];

export const withoutScripts = (html: string): string =>
  html.replaceAll(/<(script|style)\b[\s\S]*?(?:<\/\1\s*>|$)/gi, '');

export function hasVisibleContent(html: string | null | undefined): boolean {
  const markup = withoutScripts(html ?? '');
  const words = markup.replaceAll(/<[^<>]*>|&nbsp;|&#160;|&#xa0;|\u200b/gi, '');
  return words.trim() !== '' || /<img\s/i.test(markup);
}

/** Whether the HTML shows the ticket's file that has this `content_id`. */
export const showsImage = (html: string, contentId: string): boolean => html.includes(`"cid:${contentId}"`);

const htmlLength = v.maxLength<string, number, string>(
  MAX_LENGTH,
  `O texto é longo demais: use até ${MAX_LENGTH.toLocaleString('pt-BR')} caracteres, ou anexe um arquivo`,
);

/** Whether a field is `richText`, however it was wrapped. */
export function isRichText(field: unknown): boolean {
  if (!field) return false;
  const { wrapped, pipe = [] } = field as { wrapped?: unknown; pipe?: unknown[] };
  return field === htmlLength || isRichText(wrapped) || pipe.some(isRichText);
}

/** HTML with something to see. It is not trimmed. The handler stores it through `cleanHtml`. */
export const richText = (required = 'Informe um texto'): Field<string> =>
  v.pipe(
    v.string(required),
    htmlLength,
    v.check((value) => hasVisibleContent(value), required),
  );
