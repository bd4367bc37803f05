import { Parser } from 'htmlparser2';
import type { IOptions } from 'sanitize-html';
import { RICH_TEXT_ATTRIBUTES, RICH_TEXT_TAGS } from '@shared/api/core/rich-text';
import { withinDepth } from './html-depth';

const UNSEEN = ['script', 'style', 'title', 'textarea', 'option'];
const PARAGRAPHS = /^(p|h[1-6]|blockquote|pre|table|ul|ol|hr)$/;
const LINES = /^(div|li|tr|caption)$/;

const RULES: IOptions = {
  allowedTags: RICH_TEXT_TAGS,
  allowedAttributes: { '*': RICH_TEXT_ATTRIBUTES },
  allowedSchemes: ['http', 'https', 'mailto', 'tel'],
  allowedSchemesByTag: { img: ['http', 'https', 'data', 'cid'] },
  allowProtocolRelative: false,
  nonTextTags: UNSEEN,
};

/** The spelling that the sanitiser gives to markup which it accepts. */
const respelled = (html: string): string =>
  html.replaceAll(/<(br|hr|img(?: \w+="[^"<>]*")*) ?\/?>/g, '<$1 />').replaceAll('&nbsp;', '\u00a0');

/** Drops scripts, styles, forms and unsafe links. HTML with nothing to drop comes back as it is. */
export async function cleanHtml(html: string): Promise<string> {
  const { default: sanitize } = await import('sanitize-html');
  const clean = sanitize(withinDepth(html), RULES);
  // Dropping a tag can leave others badly nested, which a second pass settles.
  return clean === respelled(html) ? html : sanitize(clean, RULES);
}

/** The words and lines of some HTML, with each link's address after it. */
export function htmlToText(html: string): string {
  const pieces: string[] = [];
  const inside = { unseen: 0, pre: 0 };
  let link: { address: string; from: number } | undefined;
  let breaks = 0;
  let gap = '';

  function write(words: string): void {
    pieces.push((breaks > 0 ? '\n'.repeat(breaks) : gap) + words);
    breaks = 0;
    gap = '';
  }

  function cross(tag: string, step: 1 | -1): void {
    if (UNSEEN.includes(tag)) inside.unseen += step;
    if (tag === 'pre') inside.pre += step;
    if (PARAGRAPHS.test(tag)) breaks = Math.max(breaks, 2);
    if (LINES.test(tag)) breaks = Math.max(breaks, 1);
  }

  new Parser({
    onopentag(tag, { href = '' }) {
      cross(tag, 1);
      if (tag === 'br') breaks += 1;
      if (tag === 'li') write('- ');
      if (tag === 'td' || tag === 'th') gap = '\t';
      if (tag === 'a' && /^https?:/i.test(href)) link = { address: href, from: pieces.length };
    },
    ontext(text) {
      if (inside.unseen > 0) return;
      if (inside.pre > 0) return write(text);
      if (/^\s/.test(text)) gap ||= ' ';
      if (text.trim() === '') return;
      write(text.trim().replaceAll(/\s+/g, ' '));
      if (/\s$/.test(text)) gap = ' ';
    },
    onclosetag(tag) {
      cross(tag, -1);
      if (tag !== 'a' || !link) return;
      if (!pieces.slice(link.from).join('').includes(link.address)) pieces.push(` (${link.address})`);
      link = undefined;
    },
  }).end(withinDepth(html));
  return pieces.join('').trim();
}
