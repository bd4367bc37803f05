// Pure rules about the subject and headers of a received message.
import { searchWords } from '@shared/domain/search';

/** Each header's first value, by its name in lower case. */
export type Headers = ReadonlyMap<string, string>;

/** An `alert` was written by a system on its own account. The others answer our mail, or go to thousands. */
export function automaticKind(headers: Headers, sender: string | null): 'alert' | 'other' | null {
  const value = (name: string): string => headers.get(name)?.trim().toLowerCase() ?? '';
  const isAnswer =
    value('precedence').startsWith('auto_reply') ||
    headers.has('x-autoreply') ||
    headers.has('x-autorespond') ||
    value('content-type').startsWith('multipart/report') ||
    /^mailer-daemon@/i.test(sender ?? '');
  if (!isAnswer && value('auto-submitted').startsWith('auto-generated')) return 'alert';
  const isMarked =
    !/^(no\b|$)/.test(value('auto-submitted')) ||
    (headers.has('return-path') && /^(<\s*>)?$/.test(value('return-path'))) ||
    /^(bulk|junk)\b/.test(value('precedence'));
  return isAnswer || isMarked ? 'other' : null;
}

/** By the topmost Authentication-Results, which is our provider's. The sender can write those below it. */
export function failsAuthentication(headers: Headers): boolean {
  const results = (headers.get('authentication-results') ?? '')
    .toLowerCase()
    .replaceAll(/"[^"]*"|\([^()]*\)/g, ' ')
    .split(';')
    .map((part) => /^(\w+)\s*=\s*(\w+)/.exec(part.trim())?.slice(1).join('='));
  if (results.includes('dmarc=fail')) return true;
  if (results.includes('dmarc=pass')) return false;
  return results.includes('spf=fail') && !results.includes('dkim=pass');
}

export const isFromList = (headers: Headers): boolean =>
  headers.has('list-id') ||
  headers.has('list-unsubscribe') ||
  /^\s*list/i.test(headers.get('precedence') ?? '');

export const withoutPrefixes = (subject: string): string =>
  subject.replace(/^(\s*(res?|enc|fwd?)\s*:)+/i, '').trim();

const TAG = /\[#(\d{1,9})\]/;

export function taggedTicket(subject: string): number | null {
  const tag = TAG.exec(subject);
  return tag && Number(tag[1]);
}

const comparable = (title: string): string => searchWords(withoutPrefixes(title)).join(' ');

/** Whether the subject, less its tag and prefixes, is this title. */
export const namesTitle = (subject: string, title: string): boolean =>
  comparable(subject.replace(TAG, ' ')) === comparable(title);

export const titleFrom = (subject: string): string => withoutPrefixes(subject) || '(sem assunto)';
