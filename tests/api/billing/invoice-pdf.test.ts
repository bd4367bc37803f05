import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { invoices } from '@shared/api/billing/invoices';
import { invoiceLetter } from '@shared/api/billing/letters';
import { contractPrices } from '@shared/api/billing/prices';
import { companies } from '@shared/api/people/companies';
import { expenses } from '@shared/api/work/expenses';
import { logHours } from '../../support/builders';
import { invoicingDesk } from '../../support/invoicing';
import { readPdfPages } from '../../support/pdf';
import { scanQrCode } from '../../support/pdf-image';
import { createContract, logTicketHours, openTicket } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const { admin, finance, servedClient, issue, pay, cancel, pdfBytes, pdfText } = await invoicingDesk(server);

test('it has the lines, taxes, due date and Pix code, and then every hour and expense', async () => {
  const { id, worker, project } = await servedClient({ passes_expenses: true });
  const contract = await createContract(admin, id, { hours_qty: 1 });
  await finance.call(contractPrices.create, {
    params: contract,
    body: { starts_on: '2026-01-01', fee: 300_000, overage_rate: 18_000, step_minutes: 15 },
  });
  const ticket = await openTicket(admin, id, { title: '<b>Impressão</b> {{ pix }}' });
  await logTicketHours(worker, ticket.id, '2026-11-04 09:00:00', '2026-11-04 10:20:30');
  const free = { project_id: project.id, billable: false, description: 'Cortesia' };
  await logHours(worker, '2026-11-05 09:00:00', '2026-11-05 09:30:00', free);
  const taxi = { type_id: 1, center_id: 1, description: 'Táxi', date: '2026-11-03', amount: 45.5 };
  await worker.call(expenses.create, { body: { ...taxi, project_id: project.id } });
  const invoice = await issue(id, { notes: 'Pedido de compra 77' });
  await logHours(worker, '2026-11-06 09:00:00', '2026-11-06 10:00:00', {
    project_id: project.id,
    description: 'ATRASADA',
  });

  const bytes = await pdfBytes(invoice);
  const [front, statement] = await readPdfPages(bytes);
  for (const expected of [
    'Exemplo Serviços CNPJ 11.444.777/0001-61',
    'prestados por Exemplo Serviços a Ação & Cia, referentes a 11/2026',
    'Pedido de compra 77',
    '00:30 180,00 90,00',
    '02:00 5.000,00 10.000,00',
    'Total 13.135,50',
    'IRRF retido (1,5% de R$ 13.135,50) -R$ 197,03',
    'Valor a pagar R$ 11.670,88 Vencimento em 10/12/2026',
  ])
    expect(front).toContain(expected);
  expect((await extractText(new Uint8Array(bytes))).text[0].split('\n')).toContain(invoice.pix);
  expect(await scanQrCode(bytes)).toBe(invoice.pix);
  for (const expected of [
    '01/11/2026 a 30/11/2026 01:00 00:00 01:30 00:30 00:00',
    `04/11/2026 ${worker.name} #${ticket.id} <b>Impressão</b> {{ pix }} Trabalho 01:20:30 01:30`,
    'Cortesia 00:30 00:00 Total 03:50:30 03:30',
    'Táxi 45,50',
  ])
    expect(statement).toContain(expected);
  expect(statement).not.toContain('ATRASADA');
  expect(await pdfText(await issue(id))).toMatch(/ATRASADA 01:00 Total 01:00/);
});

test('it asks only for what is still owed', async () => {
  const invoice = await issue((await servedClient()).id);
  await pay(invoice, { amount: 800_000 });
  const partly = await pdfText(invoice);
  expect(partly).toContain('Já pago -R$ 8.000,00 Valor a pagar R$ 885,00');
  expect(partly).not.toContain(invoice.pix);
  const { pix } = await finance.call(invoices.show, { params: invoice });
  // Field 54 of a Pix code, here of 6 characters, is its amount.
  expect(pix).toContain('5406885.00');
  expect(await scanQrCode(await pdfBytes(invoice))).toBe(pix);
  await pay(invoice);
  const paid = await pdfText(invoice);
  expect(paid).toContain('Esta fatura já foi paga');
  expect(paid).not.toMatch(/br\.gov\.bcb\.pix/i);
});

test('a cancelled one says so, without its Pix code or our reason, and names the company as it was', async () => {
  const invoice = await issue((await servedClient()).id);
  await cancel(invoice);
  await admin.call(companies.update, { params: { id: 1 }, body: { name: 'OUTRO NOME' } });
  const text = await pdfText(invoice);
  expect(text).toContain('Cancelada em 01/12/2026. Não pague esta fatura');
  expect(text).not.toMatch(/br\.gov\.bcb\.pix|MOTIVO|OUTRO NOME|a pagar/i);
  expect((await finance.send(invoiceLetter.pdf, { params: { id: 9999 } })).status).toBe(404);
});
