import { afterAll, expect, vi } from 'vitest';
import { drafts } from '@shared/api/billing/drafts';
import { invoices } from '@shared/api/billing/invoices';
import { invoiceLetter } from '@shared/api/billing/letters';
import { hourlyRates } from '@shared/api/billing/prices';
import { billingSettings, billingTerms } from '@shared/api/billing/settings';
import { taxProfiles } from '@shared/api/billing/tax-profiles';
import { accounts } from '@shared/api/finance/accounts';
import { transactions } from '@shared/api/finance/transactions';
import { companies } from '@shared/api/people/companies';
import { mail } from '@shared/api/platform/mail';
import { prepareLetters } from '@server/billing/mailing/prepare';
import { deliverDueMail } from '@server/platform/mail/delivery';
import { download } from './api-client';
import { createClient, createProject, logHours } from './builders';
import { readPdf } from './pdf';
import { startSmtpServer } from './smtp-server';
import type { TestServer } from './test-server';

const TAXES = Object.entries({ IRRF: 1.5, PIS: 0.65, COFINS: 3, CSLL: 1 });

/** A company that bills November 2026 on Tuesday 1 December, at R$ 5.000,00 an hour, and mails to a local server. */
export async function invoicingDesk(server: TestServer) {
  server.setClock('2026-12-01 10:00:00');
  const smtp = await startSmtpServer();
  afterAll(() => smtp.close());
  const admin = await server.signedIn('admin');
  const finance = await server.signedIn('finance');
  const setMail = (active: number) => admin.call(mail.saveSettings, { body: { ...smtp.settings, active } });
  await admin.call(companies.update, {
    params: { id: 1 },
    body: { name: 'Exemplo Serviços', cnpj: '11.444.777/0001-61' },
  });
  const account = await finance.call(accounts.create, { body: { name: 'Banco', type_id: 1, company_id: 1 } });
  const profile = await finance.call(taxProfiles.create, {
    body: { name: 'Desenvolvimento', taxes: TAXES.map(([code, percent]) => ({ code, percent })) },
  });
  await finance.call(billingSettings.update, {
    body: {
      starts_on: '2026-11',
      account_id: account.id,
      pix_key: 'financeiro@example.com',
      pix_city: 'São Paulo',
      tax_profile_id: profile.id,
    },
  });
  await finance.call(hourlyRates.create, { body: { starts_on: '2026-01-01', hourly_rate: 500_000 } });

  const setTerms = (id: number, body: object) => finance.call(billingTerms.update, { params: { id }, body });

  /** Its two hours cost R$ 10.000,00, and R$ 8.885,00 net. */
  async function servedClient(terms = {}, fields = {}) {
    const { id } = await createClient(admin, { name: 'Ação & Cia', ...fields });
    await setTerms(id, { iss_percent: 5, iss_withheld: true, ...terms });
    const worker = await server.signedIn('consultant');
    const project = await createProject(admin, { client_id: id, name: 'Portal' });
    await logHours(worker, '2026-11-03 09:00:00', '2026-11-03 11:00:00', { project_id: project.id });
    return { id, worker, project };
  }

  async function issue(client_id: number, fields = {}) {
    const month = '2026-11';
    const reply = await finance.call(drafts.list, { query: { month, client_id } });
    const body = {
      client_id,
      month,
      fingerprint: reply.data[0].fingerprint,
      due_date: '2026-12-10',
      ...fields,
    };
    return finance.call(invoices.create, { body });
  }

  const pay = (invoice: { transaction_id: number }, body = {}) =>
    finance.call(transactions.settle, { params: { id: invoice.transaction_id }, body });

  const cancel = ({ id }: { id: number }) =>
    finance.call(invoices.cancel, { params: { id }, body: { reason: 'MOTIVO INTERNO' } });

  const pdfBytes = async ({ id }: { id: number }) =>
    download((await finance.call(invoiceLetter.pdf, { params: { id } })).url);

  /** Runs the two jobs, and waits for whatever the server's own runs of them have taken. */
  async function deliver() {
    await prepareLetters(server.app);
    await deliverDueMail(server.app);
    await vi.waitFor(async () => {
      expect((await admin.call(mail.list, { query: { status: 'sending' } })).total).toBe(0);
    }, 10_000);
  }

  return {
    admin,
    finance,
    smtp,
    setMail,
    setTerms,
    servedClient,
    issue,
    pay,
    cancel,
    deliver,
    pdfBytes,
    pdfText: async (invoice: { id: number }) => readPdf(await pdfBytes(invoice)),
    mailTo: (address: string) => smtp.received.filter(({ recipients }) => recipients.includes(address)),
  };
}
