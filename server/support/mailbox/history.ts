// Tells a sender's new words from the earlier messages below them. Nothing is dropped.
import { htmlOf, linesOf } from './lines';

const QUOTED = /^>/;
const RULE = /^[_-]{3,}$/;
const DIVIDER =
  /^(> )?(-{2,} ?(mensagem (original|encaminhada)|(original|forwarded) message) ?-{2,}|(início da mensagem encaminhada|begin forwarded message):)$/i;
// The hour or the address tells it from a sentence such as "Em 2025 o diretor escreveu:".
const ATTRIBUTION = /^(Em|On) (?=.*\d)(?=.*(\d[:h]\d\d|@)).*(escreveu|wrote) ?:$/;
const MAX_ATTRIBUTION = 400;
const HEADER =
  /^[>* ]*(De|From|Enviad[ao](?: em)?|Sent|Data|Date|Para|To|Cc|Assunto|Subject|Responder a|Reply-To|Prioridade|Importance) ?:[* ]*(.*)/i;
const MAX_HEADERS = 8;
const MAX_FORWARDS = 5;

/** How many lines the "Em ..., Nome escreveu:" that starts here takes, since it may wrap. */
function attributionLength(lines: string[], at: number): number {
  if (!/^(Em|On) /.test(lines[at] ?? '')) return 0;
  const fits = (count: number): boolean => {
    const part = lines.slice(at, at + count);
    const joined = part.join(' ');
    const isOne = part.slice(1).every((line) => !/^(Em|On) /.test(line));
    return isOne && joined.length <= MAX_ATTRIBUTION && ATTRIBUTION.test(joined);
  };
  return [1, 2, 3].find(fits) ?? 0;
}

/** The "De: / Enviada em: / Para:" block that starts here. An order's "De: Recife / Data: 10/03" is not one. */
function headerBlock(lines: string[], at: number): { from: string; length: number } | null {
  const [, name = '', from = ''] = HEADER.exec(lines[at] ?? '') ?? [];
  if (!/^(de|from)$/i.test(name)) return null;
  const names = lines.slice(at + 1, at + MAX_HEADERS).map((line) => HEADER.exec(line)?.[1]);
  const has = (pattern: RegExp): boolean => names.slice(0, 4).some((each) => pattern.test(each ?? ''));
  const isBlock =
    has(/^(enviad|sent)/i) || (has(/^dat/i) && (from.includes('@') || has(/^(assunto|subject)/i)));
  if (!isBlock) return null;
  // A long list of recipients wraps, so the block goes on to its subject.
  const subject = names.findIndex((each) => /^(assunto|subject)/i.test(each ?? ''));
  const end = names.findIndex((each, index) => index > subject && (!each || /^(de|from)$/i.test(each)));
  return { from, length: 1 + (end === -1 ? names.length : end) };
}

/** How many lines come before the history. Answers between quoted lines stay, with what they answer. */
function ownLength(lines: string[]): number {
  const lastQuoted = lines.findLastIndex((line) => QUOTED.test(line));
  const lastOwn = lines.findLastIndex((line) => !QUOTED.test(line));
  const start = lines.findIndex((line, at) => {
    if (!QUOTED.test(line) && (DIVIDER.test(line) || headerBlock(lines, at))) return true;
    const length = attributionLength(lines, at);
    return length > 0 && (at > lastQuoted || at + length > lastOwn);
  });
  const kept = start === -1 ? lines : lines.slice(0, start);
  return kept.findLastIndex((line) => !QUOTED.test(line) && !RULE.test(line)) + 1;
}

/** Takes clean HTML. A message that is all history is not folded. */
export function foldHistory(html: string): { text: string; quoted: string | null } {
  const lines = linesOf(html);
  const length = ownLength(lines.map(({ text }) => text));
  const [text, quoted] = [htmlOf(html, lines.slice(0, length)), htmlOf(html, lines.slice(length))];
  return text && quoted ? { text, quoted } : { text: html, quoted: null };
}

export interface Forward {
  name: string;
  email: string | undefined;
  /** HTML: the forwarded message, and what was written above it. */
  body: string | null;
  remarks: string | null;
}

/** The messages that this one forwards, the outermost first. */
export function forwardsIn(html: string): Forward[] {
  const lines = linesOf(html);
  const texts = lines.map(({ text }) => text);
  const forwards: Forward[] = [];
  for (let at = 0; at < lines.length && forwards.length < MAX_FORWARDS; at++) {
    const block = headerBlock(texts, at);
    if (!block) continue;
    const from = block.from.slice(0, MAX_ATTRIBUTION);
    const above = texts.slice(0, at).findLastIndex((line) => !RULE.test(line) && !DIVIDER.test(line));
    forwards.push({
      name: from
        .replace(/[<[].*|\S*@.*/, '')
        .replaceAll(/["*]/g, '')
        .trim(),
      email: /[\w.+'-]+@[\w-]+(\.[\w-]+)+/.exec(from)?.[0].toLowerCase(),
      body: htmlOf(html, lines.slice(at + block.length)),
      remarks: htmlOf(html, lines.slice(0, above + 1)),
    });
  }
  return forwards;
}
