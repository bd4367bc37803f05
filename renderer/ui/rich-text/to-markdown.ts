import { decodePlaceholder } from '@shared/domain/markup';
import Turndown from 'turndown';
import { tables } from 'turndown-plugin-gfm';
import { escapeMarkup, isFormatting } from './dialect';
import { MASK, withPlaceholdersMasked } from './mask';
import { toHtml } from './to-html';

// An HTML parser moves text that stands between a table's rows out of the table, but not a <template>.
const BETWEEN_ROWS = new RegExp(
  String.raw`(?<=<(?:table|/?thead|/?tbody|/?tfoot|/?tr|/td|/th)\b[^<>]*>)(?:\s*${MASK})+`,
  'g',
);
const BEYOND_MARKDOWN =
  'template, caption, tfoot, table, br, p, div, ul, ol, pre, blockquote, h1, h2, h3, [colspan], [rowspan]';

function isPlainTable(table: HTMLTableElement): boolean {
  const [head, ...body] = Array.from(table.rows, (row) => Array.from(row.cells, (cell) => cell.nodeName));
  return (
    !!head?.every((cell) => cell === 'TH') &&
    body.every((row) => row.length <= head.length && !row.includes('TH')) &&
    !table.querySelector(BEYOND_MARKDOWN) &&
    !table.textContent.includes('|')
  );
}

const MARKERS: Record<string, string> = { EM: '*', I: '*', STRONG: '**', B: '**' };

/** Whether an element's Markdown would read as something else, so that it is edited as HTML. */
function needsTag(node: HTMLElement): boolean {
  const marker = MARKERS[node.nodeName];
  if (marker) {
    const [before, after] = [node.previousSibling?.textContent?.at(-1), node.nextSibling?.textContent?.[0]];
    const content = node.textContent;
    const touching = { before: /^\s/.test(content) ? '' : before, after: /\s$/.test(content) ? '' : after };
    return !isFormatting({ marker, content: content.trim(), ...touching });
  }
  const attributes = ['href', 'src', 'alt', 'title'].map((name) => node.getAttribute(name)).join('');
  return (
    /^(U|SUB|SUP)$/.test(node.nodeName) ||
    (/^(A|IMG)$/.test(node.nodeName) && /[()<>[\]"*`~|]/.test(attributes))
  );
}

const turndown = new Turndown({
  headingStyle: 'atx',
  codeBlockStyle: 'fenced',
  bulletListMarker: '-',
  emDelimiter: '*',
  hr: '---',
})
  .use(tables)
  .remove(['script', 'style', 'title'])
  .addRule('strikethrough', { filter: ['del', 's'], replacement: (content) => `~~${content}~~` })
  .addRule('lineBreak', { filter: 'br', replacement: () => '\n' })
  .addRule('tag', {
    filter: needsTag,
    replacement: (content, node) =>
      (node.cloneNode() as HTMLElement).outerHTML.replace(/<\/\w+>$/, (closing) => content + closing),
  })
  .addRule('image', {
    // Turndown's own rule puts backslashes in the description.
    filter: (node) => node.nodeName === 'IMG' && !needsTag(node),
    replacement: (_content, node) =>
      `![${node.getAttribute('alt') ?? ''}](${node.getAttribute('src') ?? ''})`,
  })
  .addRule('tableAsHtml', {
    filter: (node) => node.nodeName === 'TABLE' && !isPlainTable(node as HTMLTableElement),
    replacement: (_content, node) => `\n\n${node.outerHTML.replaceAll(/<\/?template>/g, '')}\n\n`,
  });

function convert(html: string, escape: (text: string) => string): string {
  turndown.escape = escape;
  return withPlaceholdersMasked(
    html,
    (masked) => turndown.turndown(masked.replaceAll(BETWEEN_ROWS, '<template>$&</template>')),
    decodePlaceholder,
  );
}

/** Text comes back as it was typed, and is escaped only if some of it would then read as markup. */
export function toMarkdown(html: string): string {
  const [plain, escaped] = [convert(html, (text) => text), convert(html, escapeMarkup)];
  return plain === escaped || toHtml(plain) === toHtml(escaped) ? plain : escaped;
}
