import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openApp } from '@server/app/open';
import { insertRecord, updateRecord } from '@server/core/records';
import { saveSettings } from '@server/sales/salesforce/settings';
import { listen } from '@server/app/listen';
import { clients } from '@shared/api/catalog/clients';
import { opportunities } from '@shared/api/sales/opportunities';
import { saleItems, sales } from '@shared/api/sales/sales';
import { NOT_CONFIGURED, salesforce, salesforceSync, STILL_RUNNING } from '@shared/api/sales/salesforce';
import { apiClient } from '../../support/api-client';
import { CNPJ } from '../../support/builders';
import { salesDesk } from '../../support/deals';
import { apiError, startOrg } from '../../support/salesforce-org';
import { startTestServer } from '../../support/test-server';

async function setUp(options = {}) {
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

function addWon(org, fields = {}) {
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
      Name,
      ProductCode: 'P-1',
      Quantity: 3,
      UnitPrice: 19.99,
      ...more,
    });
  return { account, deal, addItem };
}

describe('settings', () => {
  test('a sync says when there are none', async () => {
    const { server, admin } = await setUp();
    await server.app.write(({ db }) => db.deleteFrom('settings').where('name', '=', 'salesforce').execute());
    expect(await admin.send(salesforceSync.clients)).toMatchObject({
      status: 409,
      body: { code: NOT_CONFIGURED },
    });
  });

  test('the secret is never shown, and must be retyped for another address', async () => {
    const logged: string[] = [];
    const { org, admin, configure, rows } = await setUp({
      log: pino({}, { write: (line) => logged.push(line) }),
    });
    const body = { ...org.settings, client_secret: '' };
    expect(
      await admin.faults(salesforce.saveSettings, { body: { ...body, url: 'outra.my.salesforce.com' } }),
    ).toEqual({ client_secret: expect.stringContaining('de novo') });
    await configure(body);
    await admin.call(salesforce.test, {});

    const replies = [
      await configure({ client_secret: 'segredo-errado' }),
      await admin.send(salesforce.test),
      await admin.send(salesforceSync.clients),
    ];
    expect(replies[2]).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('recusou a chave') },
    });
    await org.close();
    replies.push(await admin.send(salesforceSync.clients));
    expect(replies[3]).toMatchObject({
      body: { message: expect.stringContaining('Não foi possível falar') },
    });
    expect(JSON.stringify([replies, logged, await rows('audit_log')])).not.toContain('segredo-');
  });

  test('bad input is refused, and the test names a missing field', async () => {
    const { org, admin, configure } = await setUp();
    const body = { ...org.settings, url: 'https://example.com', cnpj_field: 'CNPJ da conta' };
    expect(Object.keys(await admin.faults(salesforce.saveSettings, { body }))).toEqual(['url', 'cnpj_field']);
    await configure({ cnpj_field: 'Documento__c' });
    expect((await admin.send(salesforce.test)).body.message).toContain('O campo Documento__c não existe');
  });
});

describe('a run', () => {
  test('reads 12,000 rows through a failure halfway, a short page and an expired token; then only changes', async () => {
    const { org, server, admin, sync } = await setUp();
    server.setClock('2026-06-01 10:00:00');
    for (let n = 1; n <= 12_000; n++) org.add('Account', { Name: `Conta ${n}` });
    org.state.beforePage = (offset) => offset > 6000 && apiError(503, 'SERVER_UNAVAILABLE');
    expect(await admin.send(salesforceSync.clients)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('ficou salvo') },
    });

    org.state.beforePage = (offset) => {
      if (offset === 2000 && org.state.tokens === 2) org.state.validToken = '';
    };
    expect(await sync('clients')).toMatchObject({ created: 5863, unchanged: 6137, skipped: 0 });
    expect(org.state.tokens).toBe(3);
    expect((await admin.call(clients.list, { query: {} })).total).toBe(12_000);

    org.state.rowsSent = 0;
    org.change(org.tables.Account[0], { Name: 'Conta renomeada' });
    expect(await sync('clients')).toMatchObject({ created: 0, updated: 1 });
    expect(org.state.rowsSent).toBe(2);
  }, 120_000);

  test.each([
    [403, 'REQUEST_LIMIT_EXCEEDED', 'limite diário', 1],
    [401, 'INVALID_SESSION_ID', 'recusou a sessão', 2],
  ])('turns their %i into our 409', async (status, code, message, tokens) => {
    const { org, admin } = await setUp();
    org.state.beforePage = () => apiError(status, code);
    expect(await admin.send(salesforceSync.clients)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining(message) },
    });
    expect(org.state.tokens).toBe(tokens);
  });

  test('outlasts its request, and is the only one even for another process', async () => {
    const { org, server, admin, rows } = await setUp();
    const other = await listen(
      await openApp({
        dataDir: server.dataDir,
        databaseUrl: server.databaseUrl,
        log: server.app.services.log,
        clock: server.app.services.clock,
      }),
      { host: '127.0.0.1', port: 0 },
    );
    onTestFinished(other.stop);
    const elsewhere = apiClient(other.url, admin.token);
    const gate = Promise.withResolvers<void>();
    org.add('Account', { Name: 'Conta lenta' });
    org.state.beforePage = () => gate.promise;
    server.setClock('2026-06-01 10:00:00');
    const first = admin.send(salesforceSync.clients);
    await expect.poll(() => org.state.tokens).toBe(1);
    server.setClock('2026-06-01 10:02:00');
    expect((await first).body.code).toBe(STILL_RUNNING);

    expect((await elsewhere.call(salesforce.progress, {})).run).toMatchObject({ step: 'clients' });
    expect((await elsewhere.send(salesforceSync.sales)).body.message).toContain(
      'Já há uma sincronização de clientes',
    );

    // Given up for dead, the first run may write nothing when it wakes.
    server.setClock('2026-06-01 10:10:00');
    org.state.beforePage = () => undefined;
    expect((await elsewhere.call(salesforceSync.clients, {})).summary).toMatchObject([{ created: 1 }]);
    gate.resolve();
    expect((await admin.call(salesforceSync.clients, {})).summary).toMatchObject([{ created: 0 }]);
    expect(await rows('clients')).toHaveLength(1);
  });

  test("the specification's calls alone bring the sales too", async () => {
    const { org, admin, rows } = await setUp({ specOnly: true });
    addWon(org, { Amount: 1.005 });
    expect((await admin.send(salesforceSync.opportunities)).body).toEqual({
      message: 'Oportunidades Sincronizadas com Sucesso!',
    });
    expect(await rows('sale_items')).toMatchObject([{ name: 'Rede nova', amount: 101 }]);
  });
});

describe('records', () => {
  test('a client with the same CNPJ is linked, and keeps what was typed', async () => {
    const { org, admin, sync, rows } = await setUp();
    const { id } = await admin.call(clients.create, {
      body: { name: 'Ótica', cnpj: CNPJ, notes: 'Ligar cedo' },
    });
    const account = org.add('Account', { Name: 'OTICA LTDA', CNPJ__c: CNPJ, BillingCity: 'Santos' });
    const twin = org.add('Account', { Name: 'Ótica repetida', CNPJ__c: CNPJ });
    org.add('Account', { Name: 'Sem documento', CNPJ__c: '123' });
    expect(await sync('clients')).toMatchObject({
      created: 1,
      updated: 1,
      skipped: 1,
      notes: [
        { name: 'Ótica repetida', skipped: true },
        { name: 'Sem documento', skipped: false },
      ],
    });
    org.change(account, { BillingCity: 'Itu', CNPJ__c: null });
    org.add('Opportunity', { Name: 'Lentes', AccountId: twin.Id });
    await sync('opportunities');
    expect(await admin.call(clients.show, { params: { id } })).toMatchObject({
      name: 'Ótica',
      notes: 'Ligar cedo',
      cnpj: expect.any(String),
      address: { city: 'Itu' },
    });
    expect(await rows('opportunities')).toMatchObject([{ client_id: id }]);
    expect(await sync('clients')).toMatchObject({ created: 0, updated: 0, skipped: 1 });
  });

  test('an opportunity follows the map and its owner, and a move made here lasts', async () => {
    const { org, server, admin, sync, configure, rows } = await setUp();
    const { seller, manager } = await salesDesk(server);
    const { deal } = addWon(org, {
      StageName: 'Value Proposition',
      IsWon: false,
      IsClosed: false,
      Amount: 1400.5,
      Owner: { Email: seller.email },
    });
    await sync('opportunities');
    const [{ id, ...created }] = await rows('opportunities');
    expect(created).toMatchObject({
      current_status_id: 1,
      manager_id: manager.id,
      expected_date: '2025-12-20',
    });
    await configure({ stages: [{ stage: 'Value Proposition', status_id: 3 }] });
    await sync('opportunities');
    expect(await rows('opportunity_status_logs')).toMatchObject([{ status_id: 1 }, { status_id: 3 }]);

    await admin.call(opportunities.update, { params: { id }, body: { current_status_id: 4 } });
    org.change(deal, { Amount: 2000 });
    expect(await sync('opportunities')).toMatchObject({ updated: 1 });
    expect(await rows('opportunities')).toMatchObject([{ current_status_id: 4 }]);
    expect(await rows('proposals')).toMatchObject([{ amount: 200_000, preferential: 1 }]);
  });

  test('a sale follows its items, but for those ordered or costed here', async () => {
    const { org, server, admin, sync, rows } = await setUp();
    const { provider } = await salesDesk(server);
    const { deal, addItem } = addWon(org);
    const [ordered, costed] = [
      addItem('Pedido'),
      addItem('Com custo'),
      addItem('Retirado'),
      addItem('Com desconto', { TotalPrice: 50 }),
    ];
    expect(await sync('sales')).toMatchObject({ created: 1 });
    const items = await rows('sale_items');
    expect(items.map(({ amount }) => amount)).toEqual([5997, 5997, 5997, 5000]);
    await admin.call(saleItems.update, {
      params: { saleId: items[1].sale_id, id: items[1].id },
      body: { unit_cost_price: 1000 },
    });
    await server.app.write(async (scope) => {
      const order = await insertRecord(scope, 'orders', {
        name: 'Compra',
        type: 'E',
        status_id: 1,
        user_id: admin.id,
        provider_id: provider.id,
      });
      const { id, sale_id: _sale, sales_force_id: _crm, service_order_item_id: _link, ...line } = items[0];
      const copy = await insertRecord(scope, 'order_items', { ...line, service_order_id: order.id });
      await updateRecord(scope, 'sale_items', id, { service_order_item_id: copy.id });
    });

    for (const item of [ordered, costed]) org.change(item, { Quantity: 4 });
    org.tables.OpportunityLineItem.splice(2, 1);
    org.change(deal);
    expect(await sync('sales')).toMatchObject({
      updated: 1,
      notes: [{ reason: expect.stringContaining('em um pedido') }],
    });
    org.tables.OpportunityLineItem.splice(0, 2);
    org.change(deal);
    expect((await sync('sales')).notes).toHaveLength(2);
    expect(await rows('sale_items')).toMatchObject([
      { amount: 5997 },
      { amount: 7996, amount_cost_price: 4000 },
      { amount: 5000 },
    ]);
  });

  test('a sale made here stays, and a skipped one comes once it can', async () => {
    const { org, admin, sync, rows } = await setUp();
    addWon(org).addItem('Switch');
    await sync('opportunities');
    await admin.call(sales.fromOpportunity, {
      params: { id: (await rows('opportunities'))[0].id },
      body: {},
    });
    const bad = addWon(org).addItem('Abatimento', { UnitPrice: -10 });
    addWon(org);
    expect(await sync('sales')).toMatchObject({
      created: 1,
      skipped: 2,
      notes: [
        { reason: expect.stringContaining('venda feita aqui') },
        { reason: expect.stringContaining('Abatimento') },
      ],
    });
    expect(await rows('sale_items')).toEqual([]);
    bad.UnitPrice = 10;
    expect(await sync('sales')).toMatchObject({ created: 1, skipped: 0 });
  });
});
