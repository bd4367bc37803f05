import { randomUUID } from 'node:crypto';
import MailComposer from 'nodemailer/lib/mail-composer';
import { receiveMail } from '@server/support/mailbox/receive';
import type { TestServer } from './test-server';

/** An image for a message's `attachments`, under a new Content-ID as mail programs give, and the tag that shows it. */
export function inlineImage(filename: string, content: string | Buffer) {
  const cid = `${randomUUID()}@example.com`;
  return { file: { filename, content, cid }, tag: `<img src="cid:${cid}">` };
}

/** Takes Nodemailer's fields. */
export const composeMail = (message: object) => new MailComposer(message).compile().build();

/** Has the server receive a message, and returns its row with the Message-ID by which to answer it. */
export async function arrive({ app }: Pick<TestServer, 'app'>, message: object) {
  const messageId = `<${randomUUID()}@example.com>`;
  await receiveMail(app, await composeMail({ messageId, ...message }));
  const { db } = await app.read();
  const row = await db
    .selectFrom('incoming_mail')
    .selectAll()
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();
  return { ...row, messageId };
}
