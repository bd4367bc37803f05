import { expect, vi } from 'vitest';
import { deliverDueMail } from '@server/platform/mail/delivery';
import { mailDueNotices } from '@server/support/tickets/notices/mailing';
import type { TestServer } from './test-server';

/** Skips the wait of every notice, and returns once the SMTP server has all the mail. */
export async function flushTicketMail({ app }: TestServer) {
  await app.write(({ db }) =>
    db.updateTable('ticket_notices').set({ mail_at: 0 }).where('mail_at', 'is not', null).execute(),
  );
  await mailDueNotices(app);
  await deliverDueMail(app);
  const { db } = await app.read();
  const unsent = db
    .selectFrom('outgoing_mail')
    .select(['subject', 'error'])
    .where('status', 'not in', ['sent', 'discarded']);
  await vi.waitFor(async () => expect(await unsent.execute()).toEqual([]), 10_000);
}
