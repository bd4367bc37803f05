// The pages of docs/, which are built into the app so that they open with no network.
import { matchesSearch } from '@shared/domain/search';
import type { Nodes, Parent, Root, RootContent } from 'mdast';
import rehypeStringify from 'rehype-stringify';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';

/** `page` is a path from docs/. `anchor` names one of its headings, or is empty. */
export interface Place {
  page: string;
  anchor: string;
}

export const INDEX: Place = { page: 'guia/README.md', anchor: '' };

// The guide links to the operators' pages, so they come too.
const files = import.meta.glob<string>(
  ['../../../docs/**/*.md', '!**/docs/{architecture,development,releasing,renderer}.md'],
  { eager: true, query: '?raw', import: 'default' },
);
const SOURCES = new Map(
  Object.entries(files).map(([path, text]) => [path.replace('../../../docs/', ''), text]),
);

export const isInGuide = (page: string): boolean => page.startsWith('guia/');
export const GUIDE_PAGES = [...SOURCES.keys()].filter(isInGuide);

const markdown = unified().use(remarkParse).use(remarkGfm).use(remarkRehype).use(rehypeStringify);

export const isExternal = (href: string): boolean => /^[a-z]+:/.test(href);

/** Where a link on a page leads. */
export function follow(href: string, page: string): Place {
  const { pathname, hash } = new URL(href, `file:///docs/${page}`);
  return {
    page: decodeURIComponent(pathname).replace('/docs/', ''),
    anchor: decodeURIComponent(hash.slice(1)),
  };
}

function textOf(node: Nodes): string {
  if ('value' in node) return node.value;
  const isInline = node.type === 'heading' || node.type === 'paragraph';
  return 'children' in node ? node.children.map(textOf).join(isInline ? '' : ' ') : '';
}

/** As GitHub names a heading, since the same links must work there. */
const anchorOf = (heading: Nodes): string =>
  textOf(heading)
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** Names the headings, and leaves as plain text the links to files that the app does not have. */
function prepare(parent: Parent, page: string): void {
  parent.children = parent.children.flatMap((node): RootContent[] => {
    if ('children' in node) prepare(node, page);
    if (node.type === 'heading') node.data = { hProperties: { dataAnchor: anchorOf(node), tabIndex: -1 } };
    if (node.type === 'image') return [];
    if (node.type !== 'link' || isExternal(node.url)) return [node];
    return SOURCES.has(follow(node.url, page).page) ? [node] : node.children;
  });
}

const parse = (page: string): Root => markdown.parse(SOURCES.get(page) ?? '');

export function htmlOf(page: string): string {
  const tree = parse(page);
  prepare(tree, page);
  return markdown.stringify(markdown.runSync(tree));
}

export interface Section extends Place {
  title: string;
  text: string;
}

function sectionsOf(page: string): Section[] {
  const sections: Section[] = [];
  for (const node of parse(page).children) {
    const [first, last] = [sections[0], sections.at(-1)];
    if (node.type === 'heading') {
      const title = first ? `${first.title} › ${textOf(node)}` : textOf(node);
      sections.push({ page, anchor: anchorOf(node), title, text: '' });
    } else if (last) last.text += `${textOf(node)} `;
  }
  return sections;
}

let allSections: Section[] | undefined;

/** The guide's sections that have every word, with those that have them in the title first. */
export function searchGuide(search: string): Section[] {
  allSections ??= GUIDE_PAGES.filter((page) => page !== INDEX.page).flatMap(sectionsOf);
  const isNamed = ({ title }: Section): number => Number(matchesSearch(title, search));
  return allSections
    .filter(({ title, text }) => matchesSearch(`${title} ${text}`, search))
    .toSorted((a, b) => isNamed(b) - isNamed(a));
}
