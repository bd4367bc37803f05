import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { migrate, MIGRATIONS } from '@server/db/migrate';
import { openInstallation } from '@server/platform/backups/installation';
import { transactions } from '@shared/api/finance/transactions';
import { originRules, TRANSACTION_ORIGINS } from '@shared/domain/transaction-origins';
import { createAccount, createTransaction } from '../../support/ledger';
import { createStorage, serverForFile } from '../../support/test-server';

const server = await serverForFile();

test('each step that an origin undoes is carried out by exactly one domain', () => {
  const steps = new Set(TRANSACTION_ORIGINS.flatMap((origin) => originRules(origin).undoes));
  const supplied = server.app.services.listeners.flatMap(({ undo = {} }) => Object.keys(undo));
  expect(supplied.toSorted()).toEqual([...steps].toSorted());
});

test('a caller cannot choose the origin', async () => {
  const admin = await server.signedIn('admin');
  const params = await createTransaction(admin, (await createAccount(admin)).id, { origin: 'transfer' });
  expect(await admin.call(transactions.show, { params })).toMatchObject({ origin: 'manual' });
});

test('the upgrade keeps imported statement rows and gives transactions their origins, which the database keeps true', async () => {
  const { remove, ...storage } = await createStorage();
  const { database } = await openInstallation(storage);
  onTestFinished(() => database.close().finally(remove));
  const run = (statement: string) => database.write((tx) => sql.raw(statement).execute(tx));
  const insert = (table: string, row: object) =>
    database.write((tx) =>
      tx
        .insertInto(table)
        .values({ created_at: 0, updated_at: 0, ...row })
        .execute(),
    );
  await migrate(database, async () => {}, MIGRATIONS.slice(0, 14));
  const name = 'x';
  await insert('users', { name, email: 'x@example.com', password_hash: '!', role_id: 1 });
  await insert('clients', { name });
  await insert('providers', { name });
  await insert('accounts', { name, type_id: 1, company_id: 1 });
  await insert('sales', {
    title: name,
    description: name,
    client_id: 1,
    status_id: 1,
    author_id: 1,
    sold_at: 0,
  });
  await insert('orders', { name, type: 'E', status_id: 1, user_id: 1, provider_id: 1 });
  const entry = {
    kind: 'payable',
    description: 'x',
    amount: 1,
    due_date: '2026-01-01',
    account_id: 1,
    labels: '[]',
  };
  for (const link of [{}, { sale_id: 1 }, { order_id: 1 }, { user_id: 1 }, { transfer_id: 1 }])
    await insert('transactions', { ...entry, ...link });
  await insert('settlements', { transaction_id: 1, account_id: 1, date: '2026-01-01', amount: -1 });
  await run(
    "insert into statement_rows values (1, '2026-01-01', -1, 'a', 1, null), (1, '2026-01-01', -1, 'a', 2, 1)",
  );

  await migrate(database, async () => {}, MIGRATIONS);
  const linked =
    'select occurrence, settlement_id from statement_rows left join statement_links on row_id = id order by 1';
  expect((await run(linked)).rows).toEqual([
    { occurrence: 1, settlement_id: null },
    { occurrence: 2, settlement_id: 1 },
  ]);
  const { rows } = await run('select origin from transactions order by id');
  expect(rows.map(({ origin }) => origin)).toEqual(['manual', 'sale', 'order', 'reimbursement', 'transfer']);
  for (const id of [2, 3, 4, 5])
    await expect(run(`update transactions set origin = 'manual' where id = ${id}`)).rejects.toThrow(/check/i);
  for (const origin of ['sale', 'order', 'reimbursement'])
    await expect(insert('transactions', { ...entry, origin })).rejects.toThrow(/check/i);
  await expect(insert('transactions', { ...entry, origin: 'a later one' })).resolves.toBeDefined();
});
