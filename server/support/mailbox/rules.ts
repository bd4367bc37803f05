// Pure rules about the words and headers of a received message.

/** Each header's first value, by its name in lower case. */
export type Headers = ReadonlyMap<string, string>;

export function isAutomatic(headers: Headers, sender: string | null): boolean {
  const value = (name: string): string => headers.get(name)?.trim().toLowerCase() ?? '';
  return (
    !/^(no\b|$)/.test(value('auto-submitted')) ||
    (headers.has('return-path') && /^(<\s*>)?$/.test(value('return-path'))) ||
    /^(bulk|junk|auto_reply)\b/.test(value('precedence')) ||
    headers.has('x-autoreply') ||
    headers.has('x-autorespond') ||
    value('content-type').startsWith('multipart/report') ||
    /^mailer-daemon@/i.test(sender ?? '')
  );
}

export const isFromList = (headers: Headers): boolean =>
  headers.has('list-id') ||
  headers.has('list-unsubscribe') ||
  /^\s*list/i.test(headers.get('precedence') ?? '');

export const withoutPrefixes = (subject: string): string =>
  subject.replace(/^(\s*(res?|enc|fwd?)\s*:)+/i, '').trim();

export function taggedTicket(subject: string): number | null {
  const tag = /\[#(\d{1,9})\]/.exec(subject);
  return tag && Number(tag[1]);
}

const QUOTED = /^>/;
const DIVIDER = /^-{2,} ?(mensagem original|original message) ?-{2,}$/i;
// The hour or the address tells it from a sentence such as "Em 2025 o diretor escreveu:".
const ATTRIBUTION = /^(Em|On) (?=.*\d)(?=.*(\d[:h]\d\d|@)).*(escreveu|wrote) ?:$/;
const MAX_ATTRIBUTION = 400;

/** How many lines the "Em ..., Nome escreveu:" that starts here takes, since it may wrap. */
function attributionLength(lines: string[], at: number): number {
  if (!/^(Em|On) /.test(lines[at] ?? '')) return 0;
  const fits = (count: number): boolean => {
    const part = lines.slice(at, at + count);
    const joined = part.join(' ');
    const isOne = part.slice(1).every((line) => line !== '' && !/^(Em|On) /.test(line));
    return isOne && joined.length <= MAX_ATTRIBUTION && ATTRIBUTION.test(joined);
  };
  return [1, 2, 3].find(fits) ?? 0;
}

const startsOutlookBlock = (lines: string[], at: number): boolean =>
  /^\*?(De|From):/.test(lines[at] ?? '') &&
  lines.slice(at + 1, at + 4).some((line) => /^\*?(Enviad[ao]( em)?|Sent):/.test(line));

/** Drops the history at the end of a reply. Answers between quoted lines stay, with what they answer. */
export function withoutQuote(text: string): string {
  const written = text.split(/\r?\n/);
  const lines = written.map((line) => line.trim());
  const isHistory = (at: number): boolean => {
    if (DIVIDER.test(lines[at] ?? '') || startsOutlookBlock(lines, at)) return true;
    const length = attributionLength(lines, at);
    return length > 0 && (at > lastQuoted || at + length > lastOwn);
  };
  const lastQuoted = lines.findLastIndex((line) => QUOTED.test(line));
  const lastOwn = lines.findLastIndex((line) => line !== '' && !QUOTED.test(line));
  const start = lines.findIndex((_line, at) => isHistory(at));
  const kept = start === -1 ? lines : lines.slice(0, start);
  const end = kept.findLastIndex((line) => !QUOTED.test(line) && !/^_*$/.test(line));
  return (written.slice(0, end + 1).join('\n') || text).trim();
}
