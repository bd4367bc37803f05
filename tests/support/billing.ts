import { expect } from 'vitest';
import { drafts } from '@shared/api/billing/drafts';
import { invoices } from '@shared/api/billing/invoices';
import { contractPrices } from '@shared/api/billing/prices';
import { billingSettings } from '@shared/api/billing/settings';
import { accounts } from '@shared/api/finance/accounts';
import { contracts } from '@shared/api/work/contracts';
import { expenses } from '@shared/api/work/expenses';
import { monthClosings } from '@shared/api/work/month-closings';
import { projects } from '@shared/api/work/projects';
import { DEFAULT_ZONE, toInstant, toWallTime } from '@shared/domain/time';
import { createClient, createProject, logHours } from './builders';
import { createContract } from './support-desk';
import type { TestServer } from './test-server';

export const H = 3600;
export const TODAY = '2026-12-29 12:00:00';

/** A company that bills from October 2026 on, seen on 29 December. */
export async function billingOffice(server: TestServer, settings = {}) {
  server.setClock(TODAY);
  const [admin, finance] = [await server.signedIn('admin'), await server.signedIn('finance')];
  const account = await admin.call(accounts.create, {
    body: { name: 'Conta movimento', type_id: 1, company_id: 1 },
  });
  await finance.call(billingSettings.update, {
    body: { starts_on: '2026-10', account_id: account.id, ...settings },
  });

  /** A new client with a project and no contract, and a consultant with no hours yet. */
  async function hourlyClient(fields = {}) {
    const { id: client_id } = await createClient(admin, fields);
    const { id: project_id } = await createProject(admin, { client_id });
    const worker = await server.signedIn('consultant');
    const draft = (month: string) =>
      finance.call(drafts.show, { params: { clientId: client_id }, query: { month } });
    const request = async (month: string) => ({
      client_id,
      month,
      fingerprint: (await draft(month)).fingerprint,
    });
    return {
      client_id,
      project_id,
      worker,
      draft,
      request,
      /** From 08:00 when `start` is a day. */
      log(start: string, hours: number, more = {}, person = worker) {
        const from = toInstant(start.length === 10 ? `${start} 08:00:00` : start, DEFAULT_ZONE);
        const [begins, ends] = [from, from + Math.round(hours * H)].map((at) => toWallTime(at, DEFAULT_ZONE));
        return logHours(person, begins, ends, { project_id, ...more });
      },
      spend: (date: string, amount: number, more = {}) =>
        worker.call(expenses.create, {
          body: { type_id: 1, center_id: 1, description: 'Almoço', date, amount, project_id, ...more },
        }),
      type: (month: string, amount: number) =>
        finance.call(drafts.addLine, { body: { client_id, month, description: 'Marco', amount } }),
      /** Each as its kind, hours and cents. */
      lines: async (month: string) =>
        (await draft(month)).lines.map(({ kind, seconds, amount }) => [kind, seconds && seconds / H, amount]),
      issue: async (month: string, more = {}) =>
        finance.call(invoices.create, { body: { ...(await request(month)), ...more } }),
      close: (month: string) => admin.call(monthClosings.close, { body: { month, user_ids: [worker.id] } }),
    };
  }

  /** Its project counts toward 20 hours a month from October, for R$ 3.000,00, with overage at R$ 180,00. */
  async function contractClient(terms = {}, prices: object | null = {}) {
    const client = await hourlyClient();
    const contract = await createContract(admin, client.client_id, {
      start_date: '2026-10-01',
      finish_date: '2027-09-30',
      hours_qty: 20,
      ...terms,
    });
    await admin.call(projects.update, {
      params: { id: client.project_id },
      body: { contract_id: contract.id },
    });
    const price = (more = {}) =>
      finance.call(contractPrices.create, {
        params: contract,
        body: { starts_on: contract.start_date, fee: 300_000, overage_rate: 18_000, ...more },
      });
    if (prices) await price(prices);
    const cycleOn = async (start_date: string) =>
      (
        await admin.call(contracts.list, {
          query: { client_id: client.client_id, start_date, sort: 'id:asc' },
        })
      ).data[0];
    return { ...client, contract, price, cycleOn };
  }

  const cancel = (params: { id: number }) =>
    finance.call(invoices.cancel, { params, body: { reason: 'Valor errado' } });

  return { server, admin, finance, account, hourlyClient, contractClient, cancel };
}

/** What a 409 that names the invoice looks like. */
export const refusedBy = ({ number }: { number: number }) => ({
  status: 409,
  body: { message: expect.stringContaining(`fatura nº ${number}`) },
});
