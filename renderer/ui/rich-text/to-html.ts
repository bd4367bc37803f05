import { RICH_TEXT_TAGS } from '@shared/api/core/rich-text';
import { escapeHtml } from '@shared/domain/markup';
import rehypeStringify from 'rehype-stringify';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { withPlaceholdersMasked } from './mask';

const UNKNOWN_TAG = new RegExp(String.raw`<(?!/?(?:${RICH_TEXT_TAGS.join('|')})[\s/>])`, 'gi');

const markdown = unified()
  // Indenting a line does not make it code, and `[x]` at the start of an item stays as typed.
  .data('micromarkExtensions', [{ disable: { null: ['codeIndented', 'tasklistCheck'] } }])
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .use(remarkRehype, {
    allowDangerousHtml: true,
    handlers: {
      // Enter starts a new line, as in any other field.
      text: (_state, { value }: { value: string }) => ({
        type: 'raw',
        value: escapeHtml(value).replaceAll('&quot;', '"').replaceAll('\n', '<br>'),
      }),
      // Something like `<nome do cliente>` is the user's text, which the server would drop as a tag.
      html: (_state, { value }: { value: string }) => ({
        type: 'raw',
        value: value.replaceAll(UNKNOWN_TAG, '&lt;'),
      }),
    },
  })
  .use(rehypeStringify, { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } });

export const toHtml = (source: string): string =>
  withPlaceholdersMasked(source, (masked) => String(markdown.processSync(masked)), escapeHtml);
