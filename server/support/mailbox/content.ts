// The body and the files of a received message, safe to store.
import { createHash } from 'node:crypto';
import type { Attachment, ParsedMail } from 'mailparser';
import { hasVisibleContent, showsImage } from '@shared/api/core/rich-text';
import { escapeHtml } from '@shared/domain/markup';
import { cleanHtml, htmlToText } from '../../core/html';
import { oneLine } from '../../platform/mail/content';

export interface MailFile {
  name: string;
  type: string;
  bytes: Buffer;
  contentId: string;
}

export interface Content {
  excerpt: string;
  html: string;
  attachments: MailFile[];
}

const MAX = { line: 250, excerpt: 1000, text: 80_000, rawHtml: 2_000_000, html: 400_000, attachments: 100 };
const WHOLE_TEXT = 'texto-completo.txt';

export const shortLine = (text = ''): string => oneLine(text).slice(0, MAX.line).toWellFormed();
export const hash = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex');

export const mailFile = (name: string, type: string, bytes: Buffer): MailFile => ({
  name,
  type,
  bytes,
  contentId: hash(bytes),
});

/** Whether any of these texts shows the file as an image. */
export const isShown = ({ contentId }: MailFile, ...texts: (string | null | undefined)[]): boolean =>
  texts.some((html) => showsImage(html ?? '', contentId));

function toFile({ filename, contentType, content }: Attachment, index: number): MailFile {
  const image = /^image\/(png|jpeg|gif|webp)$/.exec(contentType)?.[1];
  const extension = image ?? (contentType === 'message/rfc822' ? 'eml' : 'bin');
  return mailFile(
    shortLine(filename).replaceAll(/[/\\]/g, '_') || `anexo-${index + 1}.${extension}`,
    /^[\w.+-]+\/[\w.+-]+$/.test(contentType) ? contentType : 'application/octet-stream',
    content,
  );
}

function textToHtml(text: string): string {
  const rest = text.length > MAX.text ? `\n[O texto continua no anexo ${WHOLE_TEXT}.]` : '';
  const shown = text.slice(0, MAX.text).toWellFormed() + rest;
  return `<p>${escapeHtml(shown || '(mensagem sem texto)').replaceAll(/\r?\n/g, '<br />')}</p>`;
}

export async function contentOf(mail: Partial<ParsedMail>): Promise<Content> {
  const parts = (mail.attachments ?? []).slice(0, MAX.attachments);
  const attachments = parts.map(toFile);
  const raw = mail.html || '';
  const text = (mail.text?.trim() || htmlToText(raw)).replaceAll('\0', '');
  const excerpt = text.slice(0, MAX.excerpt).toWellFormed();
  const clean = raw.length <= MAX.rawHtml ? (await cleanHtml(raw)).replaceAll('\0', '') : '';
  if (clean.length <= MAX.html && hasVisibleContent(clean)) {
    // Each message names a signature's logo differently, so images are renamed after their bytes.
    const renamed = new Map(parts.map(({ cid }, index) => [cid, attachments[index]?.contentId]));
    const html = clean.replaceAll(
      / src="cid:([^"]*)"/gi,
      (_all, cid: string) => ` src="cid:${renamed.get(cid.replaceAll('%40', '@')) ?? cid}"`,
    );
    return { excerpt, html, attachments };
  }
  if (text.length > MAX.text) attachments.push(mailFile(WHOLE_TEXT, 'text/plain', Buffer.from(text)));
  return { excerpt, html: textToHtml(text), attachments };
}
