import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openApp } from '@server/app/open';
import { listen } from '@server/app/listen';
import { clients } from '@shared/api/catalog/clients';
import { opportunities } from '@shared/api/sales/opportunities';
import { NOT_CONFIGURED, salesforce, salesforceSync, STILL_RUNNING } from '@shared/api/sales/salesforce';
import { apiClient } from '../../support/api-client';
import { CNPJ } from '../../support/builders';
import { salesDesk } from '../../support/deals';
import { addWon, setUp } from '../../support/salesforce-desk';
import { apiError } from '../../support/salesforce-org';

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
    expect(
      await admin.faults(salesforce.saveSettings, { body: { ...org.settings, url: 'login.salesforce.com' } }),
    ).toEqual({ url: expect.stringContaining('domínio da organização') });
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

  test('with no CNPJ, a client is matched by name, or the run asks; a person account is a person', async () => {
    const { org, admin, sync, rows } = await setUp();
    const create = (name, more = {}) =>
      admin.call(clients.create, { body: { name, kind: 'foreign', ...more } });
    await create('Ótica São José Ltda.', { kind: 'company', cnpj: CNPJ });
    const [first, second] = [await create('Padaria'), await create('Padaria S/A')];
    const [optics, bakery] = ['OTICA SAO JOSE', 'Padaria'].map((Name) => org.add('Account', { Name }));
    org.add('Account', { Name: 'Maria Exemplo', CNPJ__c: '529.982.247-25' });
    expect(await sync('clients')).toMatchObject({
      created: 1,
      updated: 1,
      skipped: 1,
      notes: [{ skipped: false }, { reason: expect.stringContaining('mais de um cliente') }],
    });
    await admin.call(clients.merge, { params: second, body: { into_id: first.id } });
    await sync('clients');
    expect(await rows('clients')).toMatchObject([
      { sales_force_id: optics.Id },
      { sales_force_id: bakery.Id },
      { kind: 'person', cpf: '52998224725', cnpj: null },
    ]);
  });

  test('a merged client does not come back, and its deals go to the one that stayed', async () => {
    const { org, admin, sync, rows } = await setUp();
    const accounts = ['Mercado', 'Mercado (antigo)', 'Mercadinho'].map((Name) =>
      org.add('Account', { Name }),
    );
    await sync('clients');
    const [kept, second, third] = await rows('clients');
    await admin.call(clients.merge, { params: third, body: { into_id: second.id } });
    await admin.call(clients.merge, { params: second, body: { into_id: kept.id } });
    org.change(accounts[2], { Name: 'Outro nome' });
    org.add('Opportunity', { Name: 'Balanças', AccountId: accounts[2].Id });
    await sync('opportunities');
    expect(await rows('clients')).toMatchObject([{ name: 'Mercado' }]);
    expect(await rows('opportunities')).toMatchObject([{ client_id: kept.id }]);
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
});
