// People type paths, masks and formulas in a ticket without a thought of Markdown, so ours formats less than the usual one.

/** Markdown's constructs that would swallow characters which nobody typed as formatting. */
export const DISABLED_CONSTRUCTS = [
  'characterEscape',
  'characterReference',
  'codeIndented',
  'definition',
  'gfmFootnoteCall',
  'gfmFootnoteDefinition',
  'gfmPotentialFootnoteCall',
  'hardBreakEscape',
  'setextUnderline',
  'tasklistCheck',
];

interface Marked {
  /** The asterisks or underscores on each side. */
  marker: string;
  content: string;
  /** The characters that touch the markers from outside. */
  before?: string;
  after?: string;
}

/** Asterisks format words, as the toolbar writes them. Those of `2*3*4`, `*.*` or `count(*)` are text, as is any underscore. */
export function isFormatting({ marker, content, before = '', after = '' }: Marked): boolean {
  const joins = marker === '**' ? /[\d\\]/ : /[\p{L}\d\\]/u;
  return marker.startsWith('*') && !joins.test(before + after) && !/^\**[.,;:)/\\@%=]/.test(content);
}

const MARKUP = /[*`[~|]|<(?=[a-z/!?])|&(?=#)|^[-+>#_]|(?<=^\d+)[.)]/gi;
const ESCAPED = /[*`[~|<&\-+>#_.)]/;

/** A backslash is always text here, so what would read as markup is written by its code: `&#42;`. */
export const escapeMarkup = (text: string): string =>
  text.replaceAll(MARKUP, (mark) => `&#${mark.charCodeAt(0)};`);

export const unescapeMarkup = (text: string): string =>
  text.replaceAll(
    /&#(\d{2,3});/g,
    (typed, code: string) => ESCAPED.exec(String.fromCharCode(Number(code)))?.[0] ?? typed,
  );
