import { onTestFinished } from 'vitest';
import { saveSettings } from '@server/sales/salesforce/settings';
import { salesforce, salesforceSync } from '@shared/api/sales/salesforce';
import { startOrg } from './salesforce-org';
import { startTestServer } from './test-server';

/** A server connected to a stand-in org. Both stop with the test. */
export async function setUp(options = {}) {
  const [org, server] = await Promise.all([startOrg(), startTestServer(options)]);
  onTestFinished(() => server.stop().then(org.close));
  const admin = await server.signedIn('admin');
  await server.app.write((scope) => saveSettings(scope, { ...org.settings, currency: 'BRL', stages: [] }));
  const { db } = await server.app.read();
  return {
    org,
    server,
    admin,
    rows: (table) => db.selectFrom(table).selectAll().orderBy('id').execute(),
    configure: (changes) => admin.call(salesforce.saveSettings, { body: { ...org.settings, ...changes } }),
    sync: async (kind) => (await admin.call(salesforceSync[kind], {})).summary.at(-1),
  };
}

export function addWon(org, fields = {}) {
  const account = org.add('Account', { Name: 'Padaria Modelo' });
  const deal = org.add('Opportunity', {
    Name: 'Rede nova',
    AccountId: account.Id,
    StageName: 'Closed Won',
    IsWon: true,
    IsClosed: true,
    CloseDate: '2025-12-20',
    CreatedDate: '2026-01-01T12:00:00.000+0000',
    ...fields,
  });
  const addItem = (Name, more = {}) =>
    org.add('OpportunityLineItem', {
      OpportunityId: deal.Id,
      Name: `${deal.Name} ${Name}`,
      Product2: { Name },
      ProductCode: 'P-1',
      Quantity: 3,
      UnitPrice: 19.99,
      ...more,
    });
  return { account, deal, addItem };
}
