import { RICH_TEXT_TAGS } from '@shared/api/core/rich-text';
import { escapeHtml } from '@shared/domain/markup';
import type { Nodes, Parent, RootContent } from 'mdast';
import rehypeStringify from 'rehype-stringify';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { DISABLED_CONSTRUCTS, isFormatting, unescapeMarkup } from './dialect';
import { withPlaceholdersMasked } from './mask';

const UNKNOWN_TAG = new RegExp(String.raw`<(?!/?(?:${RICH_TEXT_TAGS.join('|')})[\s/>])`, 'gi');

const asLines = (html: string): string => html.replaceAll('\n', '<br>');

/** Gives their markers back to the stretches that only look like bold or italics. */
function restoreMarkers(parent: Nodes, source: string): void {
  if (!('children' in parent)) return;
  (parent as Parent).children = parent.children.flatMap((node): RootContent[] => {
    restoreMarkers(node, source);
    if (node.type !== 'emphasis' && node.type !== 'strong') return [node];
    const [start, end] = [node.position?.start.offset ?? 0, node.position?.end.offset ?? 0];
    const marker = source.slice(start, start + (node.type === 'strong' ? 2 : 1));
    const content = source.slice(start + marker.length, end - marker.length);
    if (isFormatting({ marker, content, before: source[start - 1], after: source[end] })) return [node];
    return [{ type: 'text', value: marker }, ...node.children, { type: 'text', value: marker }];
  });
}

const markdown = unified()
  .data('micromarkExtensions', [{ disable: { null: DISABLED_CONSTRUCTS } }])
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .use(() => (tree, file) => restoreMarkers(tree as Nodes, String(file)))
  .use(remarkRehype, {
    allowDangerousHtml: true,
    handlers: {
      // Enter starts a new line, as in any other field.
      text: (_state, { value }: { value: string }) => ({
        type: 'raw',
        value: asLines(escapeHtml(unescapeMarkup(value)).replaceAll('&quot;', '"')),
      }),
      // Something like `<nome do cliente>`, or pasted XML, is the user's text, which the server would drop as a tag.
      html: (_state, { value }: { value: string }) => ({
        type: 'raw',
        value:
          value.trimStart().search(UNKNOWN_TAG) === 0
            ? asLines(value.replaceAll('&', '&amp;').replaceAll('<', '&lt;'))
            : value.replaceAll(UNKNOWN_TAG, '&lt;'),
      }),
    },
  })
  .use(rehypeStringify, { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } });

export const toHtml = (source: string): string =>
  withPlaceholdersMasked(source, (masked) => String(markdown.processSync(masked)), escapeHtml);
