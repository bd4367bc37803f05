import { randomUUID } from 'node:crypto';

export interface MailContent {
  subject: string;
  /** Sent as it is: escape users' text first, as `renderEmailText` does. */
  html: string;
  /** One with a `cid` is the image that the HTML names as `cid:...`. */
  attachments?: { name: string; type: string; bytes: Uint8Array; cid?: string }[];
  headers?: Record<string, string>;
  replyTo?: string;
  /** Message-IDs, with their angle brackets. */
  inReplyTo?: string;
  references?: string[];
}

/** As it waits in the queue: plain JSON, and safe to put in headers. */
export interface PackedContent extends Omit<MailContent, 'attachments'> {
  attachments?: {
    filename: string;
    contentType: string;
    content: string;
    encoding: 'base64';
    cid?: string;
  }[];
}

/** A line break in a header's value would start another header. */
export const oneLine = (text: string): string => text.replaceAll(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();

export const newMessageId = (fromAddress: string): string =>
  `<${randomUUID()}@${/@([\w.-]+)$/.exec(fromAddress)?.[1] ?? 'expediente.invalid'}>`;

export function packContent(content: MailContent): PackedContent {
  const headers = Object.entries({ 'Auto-Submitted': 'auto-generated', ...content.headers });
  return {
    subject: oneLine(content.subject),
    html: content.html,
    headers: Object.fromEntries(
      headers.map(([name, value]) => [name.replaceAll(/[^\w-]/g, ''), oneLine(value)]),
    ),
    replyTo: content.replyTo && oneLine(content.replyTo),
    inReplyTo: content.inReplyTo && oneLine(content.inReplyTo),
    references: content.references?.map(oneLine),
    attachments: content.attachments?.map(({ name, type, bytes, cid }) => ({
      filename: oneLine(name),
      contentType: oneLine(type),
      content: Buffer.from(bytes).toString('base64'),
      encoding: 'base64',
      cid: cid && oneLine(cid),
    })),
  };
}
