import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import type { Content, Style, TableCell } from 'pdfmake/interfaces';
import { inBatches } from '../../db/bulk';
import { COLORS } from './look';
import { pdfText } from './text';

type Node = ReturnType<typeof parseDocument>['children'][number];
type Element = Extract<Node, { attribs: object }>;
type Marks = Style & { link?: string };

const BLOCK = /^(p|div|h[1-6]|blockquote|pre|ul|ol|li|hr|table)$/;
/** Every row is filled out to the widest, so a row with more cells than a page can show goes on in the next. */
const MOST_COLUMNS = 20;
const SPACED: Style = { margin: [0, 0, 0, 6] };

const MARKS: Record<string, Marks> = {
  strong: { bold: true },
  b: { bold: true },
  em: { italics: true },
  i: { italics: true },
  u: { decoration: 'underline' },
  s: { decoration: 'lineThrough' },
  del: { decoration: 'lineThrough' },
  sub: { sub: true },
  sup: { sup: true },
  pre: { preserveLeadingSpaces: true },
  th: { bold: true },
  h1: { bold: true, fontSize: 14 },
  h2: { bold: true, fontSize: 12 },
  h3: { bold: true, fontSize: 11 },
  h4: { bold: true },
  h5: { bold: true },
  h6: { bold: true },
};

const isElement = (node: Node): node is Element => 'attribs' in node;

const childrenNamed = (parent: Element, names: string[]): Element[] =>
  parent.children.filter(isElement).filter(({ name }) => names.includes(name));

function marksOf({ name, attribs: { href = '', align } }: Element, outer: Marks): Marks {
  const marks = { ...outer, ...MARKS[name] };
  if (align === 'center' || align === 'right' || align === 'justify') marks.alignment = align;
  const isLink = name === 'a' && /^(https?|mailto|tel):/i.test(href);
  return isLink ? { ...marks, link: href, decoration: 'underline' } : marks;
}

function table(element: Element, marks: Marks): Content {
  const rows = [element, ...childrenNamed(element, ['thead', 'tbody', 'tfoot'])]
    .flatMap((group) => childrenNamed(group, ['tr']))
    .flatMap((row) => [...inBatches(childrenNamed(row, ['th', 'td']), MOST_COLUMNS)]);
  const widths = Array.from({ length: rows.reduce((most, row) => Math.max(most, row.length), 0) }, () => '*');
  const caption = childrenNamed(element, ['caption']).flatMap((each) => flow(each.children, marks));
  if (widths.length === 0) return caption;
  const cell = (each?: Element): TableCell =>
    each ? { stack: flow(each.children, marksOf(each, marks)) } : '';
  const body = rows.map((row) => widths.map((_, index) => cell(row[index])));
  return [...caption, { ...SPACED, layout: 'rows', table: { widths, body } }];
}

function block(element: Element, marks: Marks): Content {
  const { name, children, attribs } = element;
  if (name === 'table') return table(element, marks);
  if (name === 'hr') return { ...SPACED, layout: 'rows', table: { widths: ['*'], body: [['']] } };
  const stack = flow(children, marks);
  if (name === 'ul') return { ...SPACED, ul: stack };
  if (name === 'ol') return { ...SPACED, ol: stack, start: Number(attribs.start) || 1 };
  if (name === 'blockquote') return { stack, color: COLORS.muted, margin: [14, 0, 0, 0] };
  return name === 'li' || name === 'div' ? { stack } : { ...SPACED, stack };
}

/** Blocks in order, with each run of words between them as one paragraph. */
function flow(nodes: Node[], outer: Marks): Content[] {
  const blocks: Content[] = [];
  let words: Content[] = [];

  function endParagraph(): void {
    if (words.length > 0) blocks.push({ text: words, alignment: outer.alignment });
    words = [];
  }

  function write(text: string, marks: Marks): void {
    if (words.length > 0 || text.trim() !== '') words.push(...pdfText(text, marks));
  }

  function visit(node: Node, marks: Marks): void {
    if (node.type === ElementType.Text) {
      const text = DomUtils.textContent(node);
      write(marks.preserveLeadingSpaces ? text : text.replaceAll(/[ \t\r\n]+/g, ' '), marks);
    }
    if (!isElement(node)) return;
    if (node.name === 'br') write('\n', marks);
    else if (node.name === 'img') write(node.attribs.alt ?? '', marks);
    else if (BLOCK.test(node.name)) {
      endParagraph();
      blocks.push(block(node, marksOf(node, marks)));
    } else for (const child of node.children) visit(child, marksOf(node, marks));
  }

  for (const node of nodes) visit(node, outer);
  endParagraph();
  return blocks;
}

/** Clean HTML, such as `renderPdfText` gives, as PDF content. An image leaves only its description. */
export const pdfRichText = (html: string): Content[] => flow(parseDocument(html).children, {});
