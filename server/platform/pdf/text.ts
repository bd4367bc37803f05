import type { Content, Style } from 'pdfmake/interfaces';

const LONG_WORD = /(\S{24,})/;

/** Users' text, as it was typed. A long word may break anywhere, or it would push its table off the page. */
export function pdfText(typed: string, style: Style = {}): Content[] {
  const pieces = typed.toWellFormed().normalize().replaceAll('\r', '').split(LONG_WORD);
  return pieces
    .filter((text) => text !== '')
    .map((text) => ({ ...style, text, wordBreak: LONG_WORD.test(text) ? 'break-all' : 'normal' }));
}
