import { expect, test } from 'vitest';
import { board } from '@shared/api/sales/board';
import { mappings } from '@shared/api/sales/mappings';
import { proposals } from '@shared/api/sales/proposals';
import { salesDesk, WON } from '../../support/deals';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const { admin, seller, client, provider, createOpportunity } = await salesDesk(server);

test('a card has its client, the start of its notes and its preferential amounts', async () => {
  const { id, code } = await createOpportunity({ title: 'Antenas', notes: 'ç'.repeat(500) });
  await createOpportunity({ title: 'Cabos' });
  for (const [currency, amount, preferential] of [
    ['USD', 1000, 1],
    ['BRL', 100_000, 1],
    ['BRL', 5, 0],
  ] as const) {
    const body = { name: 'Proposta', date: '2026-03-10', currency, amount, preferential };
    await seller.call(proposals.create, { params: { opportunityId: id }, body });
  }
  expect((await seller.call(board.cards, { query: { search: 'antenas', mine: 1 } })).data).toMatchObject([
    {
      code,
      client: { id: client.id, name: client.name },
      notes: 'ç'.repeat(80),
      amounts: [
        { currency: 'BRL', amount: 100_000 },
        { currency: 'USD', amount: 1000 },
      ],
    },
  ]);
  expect((await admin.call(board.cards, { query: { mine: 1 } })).total).toBe(0);
  expect(JSON.stringify(await seller.faults(board.cards, { query: { filter: 'equal|senha|1' } }))).toContain(
    'Filtro inválido',
  );
});

test("mappings of open opportunities are about to expire from 30 days before until their last day, in the company's zone", async () => {
  server.setClock('2026-03-10 23:30:00');
  const open = await createOpportunity();
  const won = await createOpportunity({ current_status_id: WON });
  const lost = await createOpportunity({ current_status_id: WON + 1 });
  const map = ({ id }: { id: number }, expires_at: string | null) =>
    seller.call(mappings.create, {
      params: { opportunityId: id },
      body: { provider_id: provider.id, code: '1', date: '2026-01-05', expires_at },
    });
  for (const day of ['2026-04-10', '2026-04-09', '2026-03-10', '2026-03-09', null]) await map(open, day);
  for (const closed of [won, lost]) await map(closed, '2026-03-20');
  expect((await seller.call(board.expiringMappings, { query: {} })).data).toMatchObject([
    { expires_at: '2026-03-10', opportunity: { id: open.id }, provider: { name: provider.name } },
    { expires_at: '2026-04-09' },
  ]);
});
