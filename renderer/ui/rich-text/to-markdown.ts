import { decodePlaceholder } from '@shared/domain/markup';
import Turndown from 'turndown';
import { tables } from 'turndown-plugin-gfm';
import { MASK, withPlaceholdersMasked } from './mask';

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

const turndown = new Turndown({
  headingStyle: 'atx',
  codeBlockStyle: 'fenced',
  bulletListMarker: '-',
  emDelimiter: '*',
  hr: '---',
})
  .use(tables)
  .keep(['u', 'sub', 'sup'])
  .remove(['script', 'style', 'title'])
  .addRule('strikethrough', { filter: ['del', 's'], replacement: (content) => `~~${content}~~` })
  .addRule('lineBreak', { filter: 'br', replacement: () => '\n' })
  .addRule('tableAsHtml', {
    filter: (node) => node.nodeName === 'TABLE' && !isPlainTable(node as HTMLTableElement),
    replacement: (_content, node) => `\n\n${node.outerHTML.replaceAll(/<\/?template>/g, '')}\n\n`,
  });

const escapeMarkdown = turndown.escape.bind(turndown);
// Text that reads as markup must come back as text.
turndown.escape = (text) => escapeMarkdown(text).replaceAll(/<(?=[a-z/!?])|&(?=#?\w+;)|~/gi, '\\$&');

export const toMarkdown = (html: string): string =>
  withPlaceholdersMasked(
    html,
    (masked) => turndown.turndown(masked.replaceAll(BETWEEN_ROWS, '<template>$&</template>')),
    decodePlaceholder,
  );
