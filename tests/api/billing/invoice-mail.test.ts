import { expect, test } from 'vitest';
import { invoices } from '@shared/api/billing/invoices';
import { invoiceLetter } from '@shared/api/billing/letters';
import { MAIL_NOT_CONFIGURED } from '@shared/api/platform/mail';
import { prepareLetters } from '@server/billing/mailing/prepare';
import { invoicingDesk } from '../../support/invoicing';
import { readPdf } from '../../support/pdf';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const { finance, smtp, setMail, setTerms, servedClient, issue, cancel, deliver, mailTo } =
  await invoicingDesk(server);
await setMail(1);

const issueTo = async (...recipients: string[]) => issue((await servedClient({ recipients })).id);
const shown = async ({ id }) => finance.call(invoices.show, { params: { id } });
const lettersOf = async ({ id }) => (await finance.call(invoiceLetter.list, { params: { id } })).data;
const resend = ({ id }, body = {}) => finance.call(invoiceLetter.send, { params: { id }, body });

test('issuing mails each recipient the PDF once, however many processes prepare it', async () => {
  const invoice = await issueTo('a@example.com', 'b@example.com');
  expect(invoice.mail_status).toBe('preparing');
  await Promise.all([prepareLetters(server.app), deliver()]);
  await deliver();
  expect([mailTo('a@example.com').length, mailTo('b@example.com').length]).toEqual([1, 1]);
  const [{ subject, html, replyTo, attachments }] = mailTo('a@example.com');
  expect(subject).toBe(`Fatura ${invoice.number} de Exemplo Serviços (11/2026)`);
  for (const expected of ['Ação &amp; Cia', 'R$ 8.885,00', '10/12/2026', invoice.pix])
    expect(html).toContain(expected);
  expect(replyTo.text).toBe(finance.email);
  expect(attachments[0].filename).toBe(`fatura-${invoice.number}-acao-cia.pdf`);
  expect(await readPdf(attachments[0].content)).toContain('Portal Trabalho 02:00');
  expect((await shown(invoice)).mail_status).toBe('sent');
});

test('a refused address shows on the invoice, until it goes to the corrected one', async () => {
  smtp.refuse.recipient = 550;
  const invoice = await issueTo('errado@example.com');
  await deliver();
  delete smtp.refuse.recipient;
  expect(await shown(invoice)).toMatchObject({ status: 'open', mail_status: 'failed' });
  expect(await lettersOf(invoice)).toMatchObject([{ error: expect.stringContaining('destinatário') }]);
  await setTerms(invoice.client_id, { recipients: ['certo@example.com'] });
  await resend(invoice);
  await deliver();
  expect(mailTo('certo@example.com')).toHaveLength(1);
  expect((await shown(invoice)).mail_status).toBe('sent');
});

test('with mail off it is issued all the same, and sent later', async () => {
  await setMail(0);
  const invoice = await issueTo('depois@example.com');
  expect(await lettersOf(invoice)).toMatchObject([{ status: 'mail_off', error: MAIL_NOT_CONFIGURED }]);
  expect(await finance.send(invoiceLetter.send, { params: invoice, body: {} })).toMatchObject({
    status: 409,
    body: { message: MAIL_NOT_CONFIGURED },
  });
  await setMail(1);
  await Promise.all([resend(invoice), resend(invoice)]);
  await deliver();
  expect(mailTo('depois@example.com')).toHaveLength(1);
});

test('a client with no recipient is named, and one can be typed', async () => {
  const invoice = await issueTo();
  expect(invoice.mail_status).toBe('no_recipient');
  const faults = (body: object) => finance.faults(invoiceLetter.send, { params: invoice, body });
  expect((await faults({})).to).toContain('Ação & Cia não tem destinatários');
  expect(await faults({ to: 'fulano' })).toEqual({ to: 'E-mail inválido: fulano' });
  await resend(invoice, { to: 'Avulso@example.com' });
  await deliver();
  expect(mailTo('avulso@example.com')).toHaveLength(1);
  expect((await shown(invoice)).mail_status).toBe('sent');
});

test('a message that is stuck is replaced by sending again, and dropped by cancelling', async () => {
  smtp.refuse.recipient = 451;
  const [resent, cancelled] = [await issueTo('preso@example.com'), await issueTo('nunca@example.com')];
  await deliver();
  delete smtp.refuse.recipient;
  await resend(resent);
  await cancel(cancelled);
  expect(await lettersOf(cancelled)).toMatchObject([{ status: 'discarded' }]);
  server.setClock('2026-12-01 12:00:00');
  await deliver();
  expect([mailTo('preso@example.com').length, mailTo('nunca@example.com').length]).toEqual([1, 0]);
  expect((await finance.send(invoiceLetter.send, { params: cancelled, body: {} })).status).toBe(409);
});
