import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { insertRows } from '@server/db/bulk';
import { clients } from '@shared/api/catalog/clients';
import { transactions } from '@shared/api/finance/transactions';
import { search } from '@shared/api/platform/search';
import { activities } from '@shared/api/work/activities';
import { expenses } from '@shared/api/work/expenses';
import { projects } from '@shared/api/work/projects';
import { createClient, createProject, logHours } from '../../support/builders';
import { createAccount, createTransaction } from '../../support/ledger';
import { openTicket } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-12-10 12:00:00');
const admin = await server.signedIn('admin');

const plain = (text: string) => text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
const hasEvery = (texts: string[], typed: string) =>
  (plain(typed).match(/\S+/g) ?? []).every((word) => texts.some((text) => plain(text).includes(word)));

const listed = async (list, typed: string, query = {}) =>
  (await admin.call(list, { query: { search: typed, perPage: 100, sort: 'id:asc', ...query } })).data.map(
    ({ id }) => id,
  );
const found = async (kind: string, typed: string) =>
  (await admin.call(search.records, { query: { search: typed } })).data
    .filter((record) => record.kind === kind)
    .map(({ id }) => id);

const PIECES = [
  ...String.raw`Migração MIGRACAO ação São nf-e 12.345 2026 ab x "aspas" d'água a\b 50% s_o OR NEAR( * :* & ! 😀😀 日本語`.split(
    ' ',
  ),
  'Conexão'.normalize('NFD'),
  'pneumoultramicroscopicossilico',
  ...Array(4).fill(' '),
  '\n',
];
const texts = fc
  .array(fc.constantFrom(...PIECES), { minLength: 2, maxLength: 6 })
  .map((all) => `Re: ${all.join('')}.`);
const partOf = (sources: string[]) =>
  fc
    .tuple(fc.constantFrom(...sources), fc.nat(12), fc.integer({ min: 1, max: 34 }), fc.boolean())
    .map(([text, start, length, upper]) => {
      const part = Array.from(text)
        .slice(start, start + length)
        .join('');
      return upper ? part.toUpperCase() : part;
    });

test('after edits and deletions, lists find what reading every row finds', async () => {
  const spare = await fc.sample(texts, { seed: 44, numRuns: 200 });
  const next = () => spare.pop();
  const name = () => next().replaceAll('\n', ' ');
  const account = await createAccount(admin);
  for (let day = 10; day < 22; day++) {
    const client = await createClient(admin, { name: name() });
    const project = await createProject(admin, { name: name(), client_id: client.id });
    const ticket = await openTicket(admin, client.id, { title: name() });
    const owner = day % 2 ? { project_id: project.id } : { ticket_id: ticket.id };
    const hours = { description: next(), project_id: project.id };
    const spent = { type_id: 1, center_id: 1, date: '2026-12-01', amount: 1, description: next(), ...owner };
    const owed = { description: name(), client_id: client.id, labels: [PIECES[day - 10]] };
    const made = [
      [activities, await logHours(admin, `2026-03-${day} 09:00:00`, `2026-03-${day} 10:00:00`, hours)],
      [expenses, await admin.call(expenses.create, { body: spent })],
      [transactions, await createTransaction(admin, account.id, owed)],
    ];
    for (const [calls, params] of made) {
      if (day % 3 === 0) await admin.call(calls.update, { params, body: { description: name() } });
      if (day % 5 === 0) await admin.call(calls.remove, { params });
    }
    if (day % 4 > 0) continue;
    await admin.call(clients.update, { params: client, body: { name: name() } });
    await admin.call(projects.update, { params: project, body: { name: name() } });
  }

  const searched = [
    [activities, (row) => [row.project.name, row.project.code, row.client.name]],
    [
      expenses,
      (row) => [row.type.name, row.user.name, row.client.name, row.project?.name ?? row.ticket.title],
    ],
    [transactions, (row) => [JSON.stringify(row.labels), row.client.name]],
  ] as const;
  for (const [{ list }, related] of searched) {
    const { data } = await admin.call(list, { query: { sort: 'id:asc' } });
    const rows = data.map((row) => ({ id: row.id, texts: [row.description, ...related(row)] }));
    expect(rows).toHaveLength(9);
    const parts = partOf([...rows.flatMap((row) => row.texts), ...PIECES]);
    await fc.assert(
      fc.asyncProperty(fc.array(parts, { minLength: 1, maxLength: 2 }), async (words) => {
        const typed = words.join(' ');
        const expected = rows.filter((row) => hasEvery(row.texts, typed)).map(({ id }) => id);
        expect(await listed(list, typed)).toEqual(expected);
      }),
      { seed: 44, numRuns: 80 },
    );
  }
});

test('the oldest of many rows is found, and a common word finds all of its own', async () => {
  const day = ['2021-03-01 09:00:00', '2021-03-01 10:00:00'] as const;
  const activity = await logHours(admin, ...day, { description: 'Ornitorrinco' });
  const lunch = { type_id: 1, center_id: 1, date: '2021-03-01', amount: 1, description: 'Ornitorrinco' };
  const expense = await admin.call(expenses.create, { body: lunch });
  const account = await createAccount(admin, { name: 'Antiga' });
  const entry = await createTransaction(admin, account.id, { description: 'Ornitorrinco' });
  const many = { activities: 25_100, expenses: 2100, transactions: 3100 };
  const descriptionOf = (index: number) => (index % 10 ? 'Rotina diária' : 'Rotina de plantão');
  await server.app.write(async ({ db }) => {
    for (const [table, { id }] of [
      ['activities', activity],
      ['expenses', expense],
      ['transactions', entry],
    ] as const) {
      const { id: _, ...row } = await db
        .selectFrom(table)
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst();
      const later = { activities: { uuid: null, ended_at: 1_700_000_000 }, expenses: { day: '2026-01-01' } }[
        table
      ];
      const copies = Array.from({ length: many[table] }, (_, index) => ({
        ...row,
        ...later,
        description: descriptionOf(index),
      }));
      await insertRows(db, table, copies);
    }
  });

  expect(await found('activities', 'nitorr')).toEqual([activity.id]);
  expect(await found('expenses', 'nitorr')).toEqual([expense.id]);
  expect(await found('transactions', 'nitorr')).toEqual([entry.id]);
  expect(await found('activities', 'plantao')).toHaveLength(5);
  const total = async (typed: string) =>
    (await admin.call(activities.list, { query: { search: typed } })).total;
  expect(await total('LANTÃO otina')).toBe(2510);
  expect(await total('rotina ão')).toBe(2510);
  expect(await total('plantao internas')).toBe(2510);
  expect(await total('plantao diaria')).toBe(0);
});
