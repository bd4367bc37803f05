import { afterAll, expect, test, vi } from 'vitest';
import { deliverDueMail } from '@server/platform/mail/delivery';
import { mail } from '@shared/api/platform/mail';
import { pdfTemplates } from '@shared/api/platform/pdf-templates';
import { proposalMail } from '@shared/api/sales/proposal-mail';
import { proposals } from '@shared/api/sales/proposals';
import { sales } from '@shared/api/sales/sales';
import { download } from '../../support/api-client';
import { salesDesk, WON } from '../../support/deals';
import { readPdf } from '../../support/pdf';
import { HOURS, MONTHLY, propose } from '../../support/proposals';
import { startSmtpServer } from '../../support/smtp-server';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-12-29 12:00:00');
const smtp = await startSmtpServer();
afterAll(() => smtp.close());
const { admin, seller, createOpportunity } = await salesDesk(server);
const deal = await createOpportunity({
  contact_name: 'Bruno Fictício',
  contact_email: 'bruno@example.com',
  notes: 'Aceita pagar mais',
});

test('the price is the total of the lines, for as long as there are any', async () => {
  const { proposal, params } = await propose(seller, deal.id);
  const change = (body: object) => seller.call(proposals.update, { params, body });
  expect(proposal.amount).toBe(4_510_041);
  expect((await change({ amount: 1 })).amount).toBe(4_510_041);
  expect(
    await change({ lines: [{ ...HOURS, overage_rate: 5 }], expected: { lines: proposal.lines } }),
  ).toMatchObject({
    amount: 810_041,
    lines: [{ ...HOURS, overage_rate: null }],
  });
  expect(
    await seller.send(proposals.update, { params, body: { lines: [], expected: { lines: proposal.lines } } }),
  ).toMatchObject({ status: 409 });
  expect(await change({ lines: [], amount: 7 })).toMatchObject({ amount: 7, lines: [] });
});

test.each([
  [{ valid_until: '2026-11-30' }, 'valid_until'],
  [{ lines: [{ ...MONTHLY, quantity: 1.5 }] }, 'lines.0.quantity'],
  [{ lines: [{ ...MONTHLY, overage_rate: null }] }, 'lines.0.overage_rate'],
  [{ lines: [{ ...HOURS, quantity: 1e6, unit_price: 1e12 }] }, 'lines'],
])('%j is refused', async (fields, field) => {
  const { params } = await propose(seller, deal.id);
  expect(Object.keys(await seller.faults(proposals.update, { params, body: fields }))).toEqual([field]);
});

test('the PDF has the edited text, the lines and the validity, and none of our notes', async () => {
  const { params } = await propose(seller, deal.id, {
    valid_until: '2027-01-15',
    terms: 'Pagamento em 10 dias',
  });
  const template = (await admin.call(pdfTemplates.list, { query: { search: 'Proposta comercial' } }))
    .data[0]!;
  await admin.call(pdfTemplates.update, {
    params: template,
    body: { description: '<p>Caro {{ contato }}: {{ valor }}</p>' },
  });
  const text = await readPdf(await download((await seller.call(proposalMail.pdf, { params })).url));
  expect(text).toMatch(
    /Caro Bruno Fictício: R\$ 45\.100,41.*Ótica São José.*Até 15\/01\/2027.*Inclui 20 h por mês\. Hora excedente: R\$ 180,00\. 12 3\.000,00 36\.000,00.*40,5 200,01 8\.100,41.*<b>Leitor<\/b> \{\{ empresa \}\}.*Valor total: R\$ 45\.100,41.*Pagamento em 10 dias/,
  );
  expect(text).not.toContain('Aceita pagar mais');
  const elsewhere = { ...params, opportunityId: (await createOpportunity()).id };
  expect(await seller.send(proposalMail.pdf, { params: elsewhere })).toMatchObject({ status: 404 });
});

test('it is mailed to the contact, unless mail is off, it expired or its price changed', async () => {
  const { params } = await propose(seller, deal.id, { valid_until: '2026-12-29' });
  const send = (more = {}) =>
    seller.send(proposalMail.send, { params, body: { to: 'bruno@example.com', ...more } });
  expect((await seller.call(proposalMail.preview, { params })).to).toEqual(['bruno@example.com']);
  expect(await send()).toMatchObject({ status: 409 });
  await admin.call(mail.saveSettings, { body: { ...smtp.settings, active: 1 } });
  expect(await send({ confirmed: { amount: 1 } })).toMatchObject({ status: 409 });
  expect(await send({ to: 'bruno' })).toMatchObject({ body: [{ field: 'to' }] });
  expect(await send()).toMatchObject({ status: 200 });
  await seller.call(proposals.update, { params, body: { valid_until: '2026-12-28' } });
  expect(await send()).toMatchObject({ body: { message: expect.stringContaining('venceu em 28/12/2026') } });
  await deliverDueMail(server.app);
  await vi.waitFor(
    async () =>
      expect((await seller.call(proposalMail.emails, { params: deal })).data).toMatchObject([
        { status: 'sent' },
      ]),
    10_000,
  );
  expect(smtp.received).toMatchObject([
    { recipients: ['bruno@example.com'], attachments: [{ contentType: 'application/pdf' }] },
  ]);
});

test("a sale with no quote takes the preferential proposal's lines", async () => {
  const params = await createOpportunity({ current_status_id: WON });
  await propose(seller, params.id);
  await propose(seller, params.id, { lines: [HOURS], preferential: 1 });
  const sale = await seller.call(sales.fromOpportunity, { params, body: { prices: [] } });
  expect(sale.totals).toEqual([{ currency: 'BRL', amount: 810_041 }]);
});
