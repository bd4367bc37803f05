import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { opportunityInteractions } from '@shared/api/sales/comments';
import { files } from '@shared/api/platform/files';
import { leads } from '@shared/api/sales/leads';
import { mappings } from '@shared/api/sales/mappings';
import { opportunities } from '@shared/api/sales/opportunities';
import { opportunityParticipants } from '@shared/api/sales/participants';
import { proposals } from '@shared/api/sales/proposals';
import { quoteItems, quotes } from '@shared/api/sales/quotes';
import { formatScaled, parseScaled } from '@shared/domain/money';
import { download, upload } from '../../support/api-client';
import { salesDesk } from '../../support/deals';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const { admin, seller, manager, client, provider, createOpportunity, createQuoteItem } =
  await salesDesk(server);

const found = async (query: object, api = seller) =>
  (await api.call(opportunities.list, { query })).data.map(({ id }) => id);

test('a lead becomes one opportunity, linked both ways', async () => {
  const params = await seller.call(leads.create, {
    body: { title: 'Padaria', notes: 'Ligar', status_id: 1 },
  });
  await seller.call(leads.update, { params, body: { title: 'Padaria Pão' } });
  const made = await seller.call(leads.convert, { params });
  expect(made).toMatchObject({
    title: 'Padaria Pão',
    notes: 'Ligar',
    lead_id: params.id,
    manager_id: manager.id,
  });
  expect((await seller.call(leads.convert, { params })).id).toBe(made.id);
  expect((await seller.call(leads.list, { query: { search: 'pao' } })).data).toMatchObject([
    { opportunity_id: made.id, status: { name: 'Convertido' } },
  ]);
  await seller.call(leads.remove, { params });
  expect(await seller.call(opportunities.show, { params: made })).toMatchObject({ lead_id: null });
});

test('whoever converts a lead finds it among their own, as its manager or else as a participant', async () => {
  const colleague = await server.signedIn(['opportunities.index', 'opportunities.store', 'leads.update']);
  for (const [api, participants] of [
    [seller, []],
    [colleague, [{ user_id: colleague.id, type: { name: 'Vendedor' } }]],
  ] as const) {
    const params = await seller.call(leads.create, { body: { title: 'Floricultura', status_id: 1 } });
    const { id } = await api.call(leads.convert, { params });
    await admin.call(leads.convert, { params });
    expect(await found({ mine: 1 }, api)).toContain(id);
    const { data } = await seller.call(opportunityParticipants.list, { params: { opportunityId: id } });
    expect(data).toMatchObject(participants);
  }
});

test('filters, search and "mine" choose the same opportunities for the list and the board', async () => {
  const params = await createOpportunity({ title: 'Câmeras 100%', datetime: '2025-01-20 23:30:00' });
  const filter = [
    `equal|opportunities.client_id|${client.id}`,
    'like|opportunities.title|cameras',
    'lte|opportunities.datetime|2025-01-20 23:59:59',
  ];
  for (const query of [
    { filter },
    { filter: `like|opportunities.code|${params.code}` },
    { search: 'jose CAMERAS', mine: 1 },
  ]) {
    expect(await found(query)).toEqual([params.id]);
  }
  expect(await found({ mine: 1 }, admin)).toEqual([]);
  const owner = { opportunityId: params.id };
  const joined = await seller.call(opportunityParticipants.create, {
    params: owner,
    body: { user_id: admin.id, type_id: 1 },
  });
  expect(await found({ mine: 1 }, admin)).toEqual([params.id]);

  for (const [currency, amount, preferential] of [
    ['BRL', 100_000, 1],
    ['USD', 1000, 1],
    ['BRL', 7, 0],
  ] as const) {
    await seller.call(proposals.create, {
      params: owner,
      body: { name: 'P', date: '2026-03-10', currency, amount, preferential },
    });
  }
  await seller.call(opportunities.changeStatus, { params, body: { current_status_id: 2 } });
  await seller.call(opportunities.putStatus, { params, body: { current_status_id: 3 } });
  const { data: columns } = await admin.call(opportunities.board, { query: { mine: 1 } });
  expect(columns.map(({ count }) => count)).toEqual([0, 0, 1, 0, 0, 0]);
  expect(columns[2]).toMatchObject({
    amountPreferential: 100_000,
    amounts: [
      { currency: 'BRL', amount: 100_000 },
      { currency: 'USD', amount: 1000 },
    ],
  });
  const { data: history } = await seller.call(opportunities.history, { params });
  expect(history.map(({ status, end_date }) => [status.id, end_date])).toEqual([
    [3, null],
    [2, history[0].init_date],
    [1, history[1].init_date],
  ]);

  await seller.call(opportunityParticipants.remove, { params: { ...owner, id: joined.id } });
  expect((await seller.call(opportunityParticipants.list, { params: owner })).data).toEqual([]);
});

test("an opportunity's files are replaced, and go with it", async () => {
  const { id: opportunityId } = await createOpportunity();
  const params = { opportunityId };
  const [{ url }] = await seller.call(files.create, { body: {}, files: [upload('proposta.txt', 'p')] });
  const proposal = await seller.call(proposals.create, {
    params,
    body: { name: 'P', date: '2026-03-10', amount: 112, file_url: url },
  });
  const mapping = await seller.call(mappings.create, {
    params,
    body: { provider_id: provider.id, code: 42, date: '2026-03-10' },
  });
  const attach = (content: string) =>
    seller.call(mappings.attach, {
      params: { ...params, id: mapping.id },
      files: [upload('m.txt', content)],
    });
  const [first, second] = [await attach('1'), await attach('2')];
  expect(second).toMatchObject({ code: '42', user: { id: seller.id } });
  expect([(await fetch(first.attachment_url)).status, String(await download(second.attachment_url))]).toEqual(
    [404, '2'],
  );
  expect(
    await seller.call(proposals.update, { params: { ...params, id: proposal.id }, body: { amount: 113 } }),
  ).toMatchObject({ currency: 'BRL', file: { name: 'proposta.txt' } });
  await seller.call(opportunityInteractions.create, { params, body: { text: '<b>oi</b>' } });
  expect((await seller.call(opportunityInteractions.list, { params })).data).toMatchObject([
    { text: '<b>oi</b>', type_id: 2 },
  ]);

  const other = { opportunityId: (await createOpportunity()).id, id: proposal.id };
  expect((await seller.send(proposals.remove, { params: other })).status).toBe(404);
  await seller.call(opportunities.remove, { params: { id: opportunityId } });
  for (const gone of [url, second.attachment_url]) expect((await fetch(gone)).status).toBe(404);
});

test("a quote's total adds IPI on top, and no other tax", async () => {
  const { item, params } = await createQuoteItem((await createOpportunity()).id);
  expect(item.amount).toBe(3003);
  expect((await seller.call(quotes.list, { params })).data).toMatchObject([
    { totals: [{ currency: 'BRL', amount: 3453 }] },
  ]);
  await seller.call(quoteItems.remove, { params });
  await seller.call(quotes.remove, { params: { ...params, id: params.quoteId } });
  expect((await seller.send(quoteItems.list, { params })).status).toBe(404);
});

test("a quote's items are not found through another opportunity", async () => {
  const { item, params: own } = await createQuoteItem((await createOpportunity()).id);
  const params = { ...own, opportunityId: (await createOpportunity()).id };
  const body = { ...item, description: 'Trocado' };
  const replies = [
    await seller.send(quoteItems.list, { params }),
    await seller.send(quoteItems.show, { params }),
    await seller.send(quoteItems.create, { params, body }),
    await seller.send(quoteItems.update, { params, body }),
    await seller.send(quoteItems.remove, { params }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
  expect((await seller.call(quoteItems.list, { params: own })).data).toEqual([item]);
});

test('no typed price or percentage gains or loses a cent through save and edit', async () => {
  const { params } = await createQuoteItem((await createOpportunity()).id, { quantity: 1 });
  const typed = (max: number) => fc.integer({ min: 0, max }).map((whole) => formatScaled(whole, 2));
  await fc.assert(
    fc.asyncProperty(typed(1e12), typed(10_000), async (price, percent) => {
      const body = { item_amount: parseScaled(price, 2), tax_cofins: parseScaled(percent, 2) / 100 };
      const saved = await seller.call(quoteItems.update, { params, body });
      await seller.call(quoteItems.update, { params, body: saved });
      const { item_amount, tax_cofins } = await seller.call(quoteItems.show, { params });
      expect([formatScaled(item_amount, 2), tax_cofins.toFixed(2).replace('.', ',')]).toEqual([
        price,
        percent,
      ]);
      expect(tax_cofins).toBe(Number(percent.replace(',', '.')));
    }),
    {
      seed: 7,
      numRuns: 40,
      examples: [
        ['1,12', '9,25'],
        ['1.400,50', '0,07'],
      ],
    },
  );
});

test('bad input is refused by field', async () => {
  expect(await seller.faults(leads.create, { body: {} })).toEqual({
    title: 'Título é requerido',
    status_id: 'Status é requerido',
  });
  expect(await seller.faults(opportunities.create, { body: {} })).toEqual({
    title: 'Título é requerido',
    current_status_id: 'Status é requerido',
    manager_id: 'Gerente é requerido',
    datetime: 'Data é requerido',
  });
  const opportunity = await createOpportunity();
  expect(
    await seller.faults(opportunities.update, { params: opportunity, body: { expected_date: '2026-03-09' } }),
  ).toEqual({ expected_date: 'Data Prevista não pode ser menor que a data.' });
  for (const filter of [
    'like|opportunities.senha|x',
    'equal|opportunities.client_id|abc',
    'drop|opportunities.title|x',
  ]) {
    expect(await seller.faults(opportunities.list, { query: { filter } })).toHaveProperty('filter');
  }
  const { params } = await createQuoteItem(opportunity.id);
  expect(await seller.faults(proposals.create, { params, body: {} })).toEqual({
    name: 'Descrição é requerido',
    amount: 'Preço é requerido',
    date: 'Data é requerida',
  });
  for (const endpoint of [
    mappings.create,
    quotes.create,
    opportunityParticipants.create,
    opportunityInteractions.create,
  ]) {
    expect(await seller.faults(endpoint, { params, body: {} })).not.toEqual({});
  }
  for (const body of [
    { item_amount: 1.5 },
    { item_amount: 1e12 },
    { tax_iss: 101 },
    { tax_ipi: 1.005 },
    { quantity: 0 },
    { item_currency: 'GBP' },
  ]) {
    expect(Object.keys(await seller.faults(quoteItems.update, { params, body }))).toEqual(Object.keys(body));
  }
});
