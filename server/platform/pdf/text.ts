import type { Content, Style } from 'pdfmake/interfaces';

const LONG_WORD = /(\S{24,})/;

// What Roboto, the text's font, cannot draw. It has the symbols below the arrows, such as ©, ™ and €.
const EMOJI = /[\p{RGI_Emoji}--\q{©\uFE0F|®\uFE0F|™\uFE0F}]|[\p{Emoji}--[\0-\u218F]]/v;
const SYMBOL = /[[\p{Symbol}\p{Other_Number}]--[\0-\u218F]]/v;
const DRAWN_APART = new RegExp(`(${EMOJI.source}|${SYMBOL.source})`, 'v');

/** Splitting leaves each symbol at an odd index. */
const runsOf = (piece: string, style: Style): Content[] =>
  piece.split(DRAWN_APART).flatMap((text, index): Content[] => {
    if (index % 2 === 1) return [{ ...style, text, font: EMOJI.test(text) ? 'Emoji' : 'Symbols' }];
    return text === '' ? [] : [{ ...style, text, wordBreak: LONG_WORD.test(piece) ? 'break-all' : 'normal' }];
  });

/** Users' text, as it was typed. A long word may break anywhere, or it would push its table off the page. */
export function pdfText(typed: string, style: Style = {}): Content[] {
  const pieces = typed.toWellFormed().normalize().replaceAll('\r', '').split(LONG_WORD);
  return pieces.flatMap((piece) => runsOf(piece, style));
}
