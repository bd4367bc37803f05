// Reads HTML as the lines that a person sees, so that it can be divided between any two of them.

/** A point in the HTML, with the elements that are open there. */
interface Point {
  offset: number;
  open: Opened | null;
}

interface Opened {
  name: string;
  tag: string;
  parent: Opened | null;
  isQuote: boolean;
  isPre: boolean;
}

export interface Line {
  /** Inside a blockquote it starts with `>`, as it would in plain text. */
  text: string;
  start: Point;
  end: Point;
}

const ENDS_LINE = /^(p|div|br|hr|h[1-6]|blockquote|pre|li|tr|table|caption)$/;
const EMPTY_ELEMENT = /^(br|hr|img)$/;
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', nbsp: ' ' };

const decoded = (text: string): string =>
  text.replaceAll(/&(\w+);/g, (all, name: string) => ENTITIES[name] ?? all);

function enter(parent: Opened | null, name: string, tag: string): Opened {
  const isQuote = name === 'blockquote' || Boolean(parent?.isQuote);
  return { name, tag, parent, isQuote, isPre: name === 'pre' || Boolean(parent?.isPre) };
}

/** The lines that show something. The HTML has been through `cleanHtml`, so its tags are simple and balanced. */
export function linesOf(html: string): Line[] {
  const lines: Line[] = [];
  let open = null as Opened | null;
  let line: Line | undefined;
  for (const { 0: piece, 1: slash, 2: name, index } of html.matchAll(/<(\/?)(\w+)[^<>]*>|[^<\n]+|\n/g)) {
    const shown = name === 'img' ? '[imagem]' : name ? '' : decoded(piece);
    if (shown.trim() !== '') {
      const end = { offset: index + piece.length, open };
      if (!line)
        lines.push((line = { text: open?.isQuote ? '> ' : '', start: { offset: index, open }, end }));
      line.end = end;
    }
    if (line) line.text += name === 'td' ? ' ' : shown;
    if (name ? ENDS_LINE.test(name) : piece === '\n' && open?.isPre) line = undefined;
    if (name && !EMPTY_ELEMENT.test(name)) open = slash ? (open?.parent ?? null) : enter(open, name, piece);
  }
  return lines.map((each) => ({ ...each, text: each.text.replaceAll(/\s+/g, ' ').trim() }));
}

const opening = (open: Opened | null): string => (open ? opening(open.parent) + open.tag : '');
const closing = (open: Opened | null): string => (open ? `</${open.name}>${closing(open.parent)}` : '');

/** The HTML of some consecutive lines, whole in itself. Null for no lines. */
export function htmlOf(html: string, lines: Line[]): string | null {
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return null;
  return opening(first.start.open) + html.slice(first.start.offset, last.end.offset) + closing(last.end.open);
}
