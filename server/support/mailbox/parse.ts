import { createHash } from 'node:crypto';
import type { ParsedMail } from 'mailparser';
import * as v from 'valibot';
import { email } from '@shared/api/core/fields';
import { hasVisibleContent } from '@shared/api/core/rich-text';
import { escapeHtml } from '@shared/domain/markup';
import { cleanHtml, htmlToText } from '../../core/html';
import { oneLine } from '../../platform/mail/content';
import { isAutomatic, isFromList, withoutQuote } from './rules';

/** A received message, safe to store. */
export interface Letter {
  fingerprint: string;
  messageId: string | null;
  /** Null unless there is exactly one valid address. */
  sender: string | null;
  senderName: string;
  subject: string;
  /** The Message-IDs that it answers, the nearest first. */
  answers: string[];
  automatic: boolean;
  fromList: boolean;
  excerpt: string;
  /** HTML: all of it, to open a ticket, and without its history, to answer one. */
  whole: string;
  reply: string;
  attachments: { name: string; type: string; bytes: Buffer }[];
}

const MAX = { line: 250, excerpt: 1000, text: 80_000, html: 400_000, references: 50, attachments: 100 };

const line = (text = ''): string => oneLine(text).slice(0, MAX.line).toWellFormed();
const idsIn = (header: string | string[] = ''): string[] =>
  (String(header).match(/<[^<>\s]+>/g) ?? []).map((id) => line(id));
const hash = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex');

function textToHtml(text: string): string {
  const cut = text.length > MAX.text ? '\n[O texto continua na mensagem original.]' : '';
  const shown = text.slice(0, MAX.text).toWellFormed() + cut;
  return `<p>${escapeHtml(shown || '(mensagem sem texto)').replaceAll(/\r?\n/g, '<br />')}</p>`;
}

function senderOf({ from, headerLines = [] }: Partial<ParsedMail>): string | null {
  if (from?.value.length !== 1 || headerLines.filter(({ key }) => key === 'from').length > 1) return null;
  const address = v.safeParse(email(), from.value[0]?.address);
  return address.success ? address.output.toLowerCase() : null;
}

/** What cannot be parsed comes back as a letter with no sender. */
export async function parseLetter(source: Buffer): Promise<Letter> {
  const { simpleParser } = await import('mailparser');
  const options = { keepCidLinks: true, skipHtmlToText: true, skipTextToHtml: true };
  const mail: Partial<ParsedMail> = await simpleParser(source, options).catch(() => ({}));
  const headers = new Map(
    mail.headerLines?.toReversed().map((header) => [header.key, header.line.replace(/^[^:]*:/, '')]),
  );
  const html = mail.html || '';
  const text = (mail.text?.trim() || htmlToText(html)).replaceAll('\0', '');
  const clean = html.length <= MAX.html ? (await cleanHtml(html)).replaceAll('\0', '') : '';
  const sender = senderOf(mail);
  const [messageId = null] = idsIn(mail.messageId);
  return {
    fingerprint: hash(messageId ? `${sender} ${messageId}` : source),
    messageId,
    sender,
    senderName: line(mail.from?.value[0]?.name),
    subject: line(mail.subject),
    answers: [...idsIn(mail.inReplyTo), ...idsIn(mail.references).toReversed()].slice(0, MAX.references),
    automatic: isAutomatic(headers, mail.from?.value[0]?.address ?? null),
    fromList: isFromList(headers),
    excerpt: text.slice(0, MAX.excerpt).toWellFormed(),
    whole: hasVisibleContent(clean) ? clean : textToHtml(text),
    reply: textToHtml(withoutQuote(text)),
    attachments: (mail.attachments ?? []).slice(0, MAX.attachments).map((file, index) => ({
      name:
        line(file.filename).replaceAll(/[/\\]/g, '_') ||
        `anexo-${index + 1}.${/^image\/(png|jpeg|gif|webp)$/.exec(file.contentType)?.[1] ?? (file.contentType === 'message/rfc822' ? 'eml' : 'bin')}`,
      type: /^[\w.+-]+\/[\w.+-]+$/.test(file.contentType) ? file.contentType : 'application/octet-stream',
      bytes: file.content,
    })),
  };
}
