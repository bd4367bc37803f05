import { afterAll, expect, test } from 'vitest';
import { updateRecord } from '@server/core/records';
import { clients } from '@shared/api/catalog/clients';
import { mail } from '@shared/api/platform/mail';
import { mailbox } from '@shared/api/support/mailbox';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { tickets } from '@shared/api/support/tickets';
import { createClient } from '../../support/builders';
import { arrive, composeMail, inlineImage } from '../../support/incoming-mail';
import { startSmtpServer } from '../../support/smtp-server';
import { serverForFile } from '../../support/test-server';
import { flushTicketMail } from '../../support/ticket-mail';

const smtp = await startSmtpServer();
afterAll(smtp.close);
const server = await serverForFile();
const admin = await server.signedIn('admin');
await admin.call(mail.saveSettings, { body: smtp.settings });
const bakery = await createClient(admin, { email_domains: 'padaria.example' });
const shop = await createClient(admin);
const customer = await server.signedIn('client', { client_id: bakery.id });

const receive = (message) =>
  arrive(server, { from: 'bia@padaria.example', subject: 'Caixa', text: 'Olá', ...message });
const accept = (params, body = {}) =>
  admin.call(mailbox.accept, { params, body: { client_id: bakery.id, ...body } });
const ticketOf = ({ ticket_id: id }) => customer.call(tickets.show, { params: { id } });

test('a tag joins a ticket only with its title, and the review decides the others', async () => {
  const { ticket_id } = await receive({});
  expect(await receive({ subject: `RES: [#${ticket_id}] Caixa` })).toMatchObject({ ticket_id });
  expect((await receive({ subject: 'Pedido [#98765]' })).reason).toBe('tagged');
  const subject = `Pedido [#${ticket_id}] com preço errado`;
  const [first, second] = [await receive({ subject }), await receive({ subject })];
  expect(await admin.call(mailbox.proposal, { params: first })).toMatchObject({
    client_id: bakery.id,
    ticket_id: null,
    tickets: [{ id: ticket_id }],
  });
  expect((await ticketOf(await accept(first))).title).toBe(subject);
  const wrong = { params: second, body: { client_id: shop.id, ticket_id } };
  expect(await admin.faults(mailbox.accept, wrong)).toHaveProperty('ticket_id');
  expect(await accept(second, { ticket_id })).toMatchObject({ ticket_id });
  expect((await admin.send(mailbox.proposal, { params: { id: 9999 } })).status).toBe(404);
});

test('only the topmost Authentication-Results counts, in a thread too', async () => {
  const { ticket_id, messageId: inReplyTo } = await receive({});
  const withResults = (...results) => receive({ inReplyTo, headers: { 'Authentication-Results': results } });
  expect(await withResults('mx; dmarc=fail', 'mx; dmarc=pass')).toMatchObject({
    reason: 'forged',
    ticket_id: null,
  });
  expect(await withResults('mx; dmarc=pass', 'mx; dmarc=fail')).toMatchObject({ ticket_id });
});

test('a public domain is refused, and a stored one matches nobody', async () => {
  const body = { email_domains: 'loja.example, @Gmail.com' };
  expect((await admin.faults(clients.update, { params: shop, body })).email_domains).toContain(
    'gmail.com é um',
  );
  await server.app.write((scope) => updateRecord(scope, 'clients', shop.id, { email_domains: 'gmail.com' }));
  expect((await receive({ from: 'ficticio@gmail.com' })).reason).toBe('unknown');
});

test("a client's alert waits, its sender can be always accepted, and is never acknowledged", async () => {
  const alert = { from: 'monitor@padaria.example', headers: { 'Auto-Submitted': 'auto-generated' } };
  expect((await receive({ ...alert, from: 'monitor@estranho.example' })).status).toBe('ignored');
  const first = await receive(alert);
  expect(first).toMatchObject({ status: 'waiting', reason: 'alert' });
  expect(await accept(first, { always: true })).toMatchObject({ always_accepted: true });
  expect((await receive(alert)).status).toBe('accepted');
  await flushTicketMail(server);
  expect(smtp.received.flatMap(({ recipients }) => recipients)).not.toContain(alert.from);
  await admin.call(mailbox.reviewAgain, { params: first });
  expect((await receive(alert)).reason).toBe('alert');
});

test.each(['site@hospedagem.example', smtp.settings.from_address, 'formulario@padaria.example'])(
  'a web form that writes from %s proposes its Reply-To',
  async (from) => {
    const params = await receive({ from, replyTo: 'Eva Lima <eva@padaria.example>' });
    expect(await admin.call(mailbox.proposal, { params })).toMatchObject({
      client_id: bakery.id,
      author_email: 'eva@padaria.example',
    });
    const edited = await accept(params, { title: 'Do site', description: '<p>Limpo<script>x</script></p>' });
    expect(await ticketOf(edited)).toMatchObject({
      title: 'Do site',
      description: '<p>Limpo</p>',
      user: { name: 'Eva Lima' },
    });
  },
);

test("a colleague's forward is the client's ticket, and the remarks and their images stay internal", async () => {
  const [aside, screen] = [inlineImage('margem.png', 'margem'), inlineImage('tela.png', 'tela')];
  const remarks = `<p>Cliente difícil${aside.tag}</p>`;
  const body = `<p>O caixa travou${screen.tag}</p>`;
  const block = '<p>De: Rui Dias &lt;rui@padaria.example&gt;<br>Enviada em: ontem<br>Assunto: Caixa</p>';
  const content = await composeMail({
    from: 'Rui Dias <rui@padaria.example>',
    subject: 'Caixa',
    html: body,
    attachments: [screen.file],
  });
  for (const forward of [
    { html: remarks + block + body, attachments: [aside.file, screen.file] },
    {
      html: remarks,
      attachments: [aside.file, { filename: 'Caixa.eml', content, contentDisposition: 'attachment' }],
    },
  ]) {
    const ticket = await ticketOf(
      await accept(await receive({ from: admin.email, subject: 'ENC: Caixa', ...forward })),
    );
    expect(ticket).toMatchObject({
      title: 'Caixa',
      user: { name: 'Rui Dias' },
      attachments: [{ name: 'tela.png' }],
    });
    expect(ticket.description).toMatch(/^<p>O caixa travou<img src="cid:\w+"[ /]*><\/p>$/);
    const feed = { params: ticket, query: {} };
    expect((await customer.call(ticketInteractions.list, feed)).data).toEqual([]);
    expect((await admin.call(ticketInteractions.list, feed)).data).toMatchObject([
      { internal: true, text: expect.stringContaining('difícil'), attachments: [{ name: 'margem.png' }] },
    ]);
  }
});
