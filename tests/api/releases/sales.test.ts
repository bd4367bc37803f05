import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { copyOf } from '@server/sales/lines';
import { unpackDataFolder } from '../../support/release';
import { createStorage, startTestServer } from '../../support/test-server';

test("release 0.1.0's items keep their totals through an edit, and know their provider and their copy", async () => {
  const { dataDir: folder, remove } = await createStorage();
  const dataDir = unpackDataFolder(folder);
  {
    // As the release stored 10.000 units quoted at 0,30 with 15% IPI, and sold for 1.000,01 in all.
    using kept = new DatabaseSync(`${dataDir}/expediente.sqlite`);
    kept.exec(`update sale_items set quantity = 1000000, unit_cost_price = 35, amount_cost_price = 345000,
      unit_price = 10, amount = 100001 where id = 1`);
  }
  const server = await startTestServer({ dataDir, databaseUrl: undefined });
  onTestFinished(() => server.stop().then(remove));
  const { db } = await server.app.read();
  const sold = await db.selectFrom('sale_items').selectAll().execute();
  const ordered = await db.selectFrom('order_items').selectAll().execute();
  expect(sold.find(({ id }) => id === 1)).toMatchObject({ amount: 100_001, amount_cost_price: 345_000 });
  for (const item of [...sold, ...ordered]) expect(item).toMatchObject(copyOf(item));
  expect(sold.some(({ provider_id }) => provider_id)).toBe(true);
  for (const { id, service_order_item_id } of sold.filter((item) => item.service_order_item_id))
    expect(ordered.find((copy) => copy.id === service_order_item_id).sale_item_id).toBe(id);
});
