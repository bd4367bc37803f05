import { afterAll, expect, test, vi } from 'vitest';
import { buildRequest } from '@shared/api/core/request';
import { mail, MAIL_NOT_CONFIGURED } from '@shared/api/platform/mail';
import { orderMail } from '@shared/api/sales/order-mail';
import { orders } from '@shared/api/sales/orders';
import { orderParticipants } from '@shared/api/sales/participants';
import { search } from '@shared/api/platform/search';
import { deliverDueMail } from '@server/platform/mail/delivery';
import { download } from '../../support/api-client';
import { salesDesk } from '../../support/deals';
import { readPdf } from '../../support/pdf';
import { startSmtpServer } from '../../support/smtp-server';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const smtp = await startSmtpServer();
afterAll(() => smtp.close());
const { admin, seller, provider, createSale, addSaleItem } = await salesDesk(server);
const finance = await server.signedIn('finance');
const setMail = (active: number) => admin.call(mail.saveSettings, { body: { ...smtp.settings, active } });
await setMail(1);

async function createOrder(code = 'PC-1') {
  const sale = await createSale();
  const items = [
    await addSaleItem(sale.id, { name: '<b>Switch</b> {{ empresa }}' }),
    await addSaleItem(sale.id, { currency: 'USD', quantity: 3, unit_price: 7777, unit_cost_price: 1111 }),
  ].map(({ id }) => id);
  const body = { type: 'E' as const, code, provider_id: provider.id, closing_date: '2026-03-10', items };
  return { id: (await seller.call(orders.fromSale, { params: { id: sale.id }, body })).id };
}

const emailsOf = async (params: { id: number }) => (await finance.call(orderMail.emails, { params })).data;

async function expectStates(params: { id: number }, states: string[]) {
  await deliverDueMail(server.app);
  await vi.waitFor(
    async () => expect((await emailsOf(params)).map(({ status }) => status)).toEqual(states),
    10_000,
  );
}

test('the PDF shows costs by currency, and no sale price or margin', async () => {
  const params = await createOrder();
  const text = await readPdf(await download((await finance.call(orderMail.pdf, { params })).url));
  expect(text).toContain(
    `solicita a Fábrica Modelo o fornecimento dos itens destinados a Ótica São José, conforme o pedido ${params.id}`,
  );
  expect(text).toContain('<b>Switch</b> {{ empresa }}');
  expect(text).toMatch(
    /Itens \(BRL\).*1\.000,00 2\.000,00 Total 2\.000,00 Itens \(USD\).*11,11 33,33 Total 33,33/,
  );
  expect(text).not.toMatch(/1\.400,50|801,00|77,77|233,31|199,98/);
});

test('a preview names the seller and the participants, and neither writes nor sends', async () => {
  const params = await createOrder();
  for (const user_id of [seller.id, admin.id])
    await seller.call(orderParticipants.create, {
      params: { orderId: params.id },
      body: { user_id, type_id: 1 },
    });
  // It is answered while another transaction holds the write lock.
  const preview = await server.app.write(() =>
    finance.call(orderMail.preview, { params, query: { send: false } }),
  );
  expect(preview).toMatchObject({ to: [admin.email, seller.email], mail_configured: true });
  expect(preview.data).toContain('destinado a Ótica São José');
  expect(await emailsOf(params)).toEqual([]);
});

test('one key sends once, with the PDF, and replies go to the sender', async () => {
  const params = await createOrder();
  const input = { params, query: { send: true }, idempotencyKey: 'once' };
  const twins = await Promise.all([seller.call(orderMail.send, input), seller.call(orderMail.send, input)]);
  expect([twins[1], await seller.call(orderMail.send, input)]).toEqual([twins[0], twins[0]]);
  await expectStates(params, ['sent']);
  const messages = smtp.received.filter(({ subject }) => subject === twins[0].subject);
  expect(messages.map(({ recipients, replyTo }) => [recipients, replyTo.text])).toEqual([
    [[seller.email], seller.email],
  ]);
  expect(messages[0].attachments[0].filename).toBe(`pedido-${params.id}.pdf`);
  expect(await readPdf(messages[0].attachments[0].content)).toContain('Total 2.000,00');
  await seller.call(orders.remove, { params });
});

test('each chosen recipient gets a message, and a refused one shows as failed', async () => {
  const params = await createOrder();
  smtp.refuse.recipient = 550;
  await seller.call(orderMail.send, {
    params,
    query: { send: true, to: 'A@example.com; b@example.com, a@example.com' },
  });
  await expectStates(params, ['failed', 'failed']);
  delete smtp.refuse.recipient;
  const error = expect.stringContaining('recusou o destinatário');
  expect(await emailsOf(params)).toMatchObject([
    { recipient: 'b@example.com', error, user: { id: seller.id } },
    { recipient: 'a@example.com', error },
  ]);
});

test('nothing is queued without the right, valid addresses or a mail server', async () => {
  const params = await createOrder();
  const input = { params, query: { send: true } };
  for (const send of [true, 1])
    expect((await finance.send(orderMail.send, { params, query: { send } })).status).toBe(403);
  expect((await seller.send(orderMail.send, { ...input, params: { id: 9999 } })).status).toBe(404);
  expect(
    await seller.faults(orderMail.send, { params, query: { send: true, to: 'a@example.com, fulano' } }),
  ).toEqual({
    to: 'E-mail inválido: fulano',
  });
  await setMail(0);
  expect((await seller.call(orderMail.preview, { params })).mail_configured).toBe(false);
  expect(await seller.send(orderMail.send, input)).toMatchObject({
    status: 409,
    body: { message: MAIL_NOT_CONFIGURED },
  });
  await setMail(1);
  expect(await emailsOf(params)).toEqual([]);
});

test('in a browser, our page can send and a link cannot', async () => {
  const request = buildRequest(orderMail.send, { params: await createOrder(), query: { send: true } });
  const cookie = `expediente_session=${seller.token}`;
  const keyed = { ...request, idempotencyKey: 'page' };
  expect((await server.nobody.raw(request, { cookie })).status).toBe(403);
  expect((await server.nobody.raw(keyed, { cookie, origin: 'https://outro.example' })).status).toBe(403);
  expect((await server.nobody.raw(keyed, { cookie })).status).toBe(200);
});

test('the global search finds an order for those who may read it', async () => {
  const { id } = await createOrder('ZX-77');
  const input = { query: { search: 'zx-77 fabrica' } };
  expect((await finance.call(search.records, input)).data).toEqual([
    { kind: 'service.orders', id, title: 'Venda de rede', detail: 'Fábrica Modelo' },
  ]);
  const byNumberAndClient = { query: { search: `#${id} otica` } };
  expect((await finance.call(search.records, byNumberAndClient)).data).toContainEqual(
    expect.objectContaining({ kind: 'service.orders', id }),
  );
  expect((await (await server.signedIn('consultant')).call(search.records, input)).data).toEqual([]);
});
