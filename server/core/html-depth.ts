// Parsing HTML costs its length times its depth, so nothing deeper than the limit is parsed whole.
import { Parser, type ParserOptions } from 'htmlparser2';
import { LIMITS } from '@shared/api/core/limits';
import { withoutScripts } from '@shared/api/core/rich-text';

const ENDS_LINE = /^<(br|hr|\/(p|div|li|tr|h[1-6]|blockquote|pre))\b/i;
const ENDS_CELL = /^<\/t[dh]\b/i;
const ADDRESS = /\shref="(https?:[^"]*)"/i;

/** Stops reading at the first element past the limit. */
export function isTooDeep(html: string, options?: ParserOptions): boolean {
  let depth = 0;
  let isPast = false;
  const parser = new Parser(
    {
      onopentagname() {
        if (++depth <= LIMITS.htmlDepth) return;
        isPast = true;
        parser.pause();
      },
      onclosetag() {
        depth -= 1;
      },
    },
    options,
  );
  parser.write(html);
  return isPast;
}

function flatTag(tag: string): string {
  if (tag === '<') return '&lt;';
  if (ENDS_LINE.test(tag)) return '<br />';
  const address = ADDRESS.exec(tag)?.[1];
  if (address) return ` (${address}) `;
  return ENDS_CELL.test(tag) ? ' ' : '';
}

/** For HTML that cannot be refused, such as mail. Past the limit it keeps its words, lines and addresses only. */
export const withinDepth = (html: string): string =>
  isTooDeep(html) ? withoutScripts(html).replaceAll(/<[a-z/!][^<>]*>|</gi, flatTag) : html;
