import type { AddressObject, ParsedMail } from 'mailparser';
import * as v from 'valibot';
import { email } from '@shared/api/core/fields';
import type { Person } from '../tickets/people/accounts';
import { contentOf, hash, shortLine, type Content } from './content';
import { automaticKind, failsAuthentication, isFromList } from './rules';

/** A received message, safe to store. */
export interface Letter extends Content {
  fingerprint: string;
  messageId: string | null;
  /** Null unless there is exactly one valid address. */
  sender: string | null;
  senderName: string;
  /** Where answers should go, when that is not the sender. */
  replyTo: Person | undefined;
  /** Those in To and Cc. */
  addressees: Person[];
  subject: string;
  /** The Message-IDs that it answers, the nearest first. */
  answers: string[];
  automatic: ReturnType<typeof automaticKind>;
  unauthenticated: boolean;
  fromList: boolean;
}

const MAX = { references: 50, addressees: 50 };

const idsIn = (header: string | string[] = ''): string[] =>
  (String(header).match(/<[^<>\s]+>/g) ?? []).map((id) => shortLine(id));

function peopleIn(...headers: (AddressObject | AddressObject[] | undefined)[]): Person[] {
  const entries = headers.flat().flatMap((header) => header?.value ?? []);
  return entries
    .flatMap((entry) => entry.group ?? [entry])
    .slice(0, MAX.addressees)
    .flatMap(({ address, name }) => {
      const valid = v.safeParse(email(), shortLine(address));
      return valid.success ? [{ email: valid.output, name: shortLine(name) }] : [];
    });
}

function senderOf({ from, headerLines = [] }: Partial<ParsedMail>): string | null {
  if (from?.value.length !== 1 || headerLines.filter(({ key }) => key === 'from').length > 1) return null;
  const address = v.safeParse(email(), from.value[0]?.address);
  return address.success ? address.output : null;
}

/** What cannot be parsed comes back as a letter with no sender. */
export async function parseLetter(source: Buffer): Promise<Letter> {
  const { simpleParser } = await import('mailparser');
  // Text must still become HTML, or a message made of both kinds of part would lose its plain ones.
  const options = { keepCidLinks: true, skipHtmlToText: true, skipTextLinks: true };
  const mail: Partial<ParsedMail> = await simpleParser(source, options).catch(() => ({}));
  const headers = new Map(
    mail.headerLines?.toReversed().map((header) => [header.key, header.line.replace(/^[^:]*:/, '')]),
  );
  const sender = senderOf(mail);
  const replyTo = peopleIn(mail.replyTo);
  const [messageId = null] = idsIn(mail.messageId);
  return {
    ...(await contentOf(mail)),
    fingerprint: hash(messageId ? `${sender} ${messageId}` : source),
    messageId,
    sender,
    senderName: shortLine(mail.from?.value[0]?.name),
    replyTo: replyTo.some((person) => person.email === sender) ? undefined : replyTo[0],
    addressees: peopleIn(mail.to, mail.cc),
    subject: shortLine(mail.subject),
    answers: [...idsIn(mail.inReplyTo), ...idsIn(mail.references).toReversed()].slice(0, MAX.references),
    automatic: automaticKind(headers, mail.from?.value[0]?.address ?? null),
    unauthenticated: failsAuthentication(headers),
    fromList: isFromList(headers),
  };
}
