import { sql } from 'kysely';
import type { SchemaBuilder } from '../schema-builder';

/** The rest of the unit price, in billionths of a cent, where the rounded one does not give the total. */
const fractionOf = (unit: string, total: string): string => `case
  when abs(${unit} * quantity - ${total} * 100) <= 50 then 0
  else (${total} * 100 - ${unit} * quantity) * 1000000000 / quantity end`;

async function makeLinesExact(schema: SchemaBuilder, table: string): Promise<void> {
  await schema.addColumn(table, 'price_fraction bigint not null default 0');
  await schema.addColumn(table, 'cost_fraction bigint not null default 0');
  await schema.addColumn(table, 'cost_known integer not null default 1');
  await sql
    .raw(
      `update ${table} set price_fraction = ${fractionOf('unit_price', 'amount')},
        cost_fraction = ${fractionOf('unit_cost_price', 'amount_cost_price')}`,
    )
    .execute(schema.db);
}

async function linkOrders(schema: SchemaBuilder): Promise<void> {
  for (const table of ['sale_statuses', 'order_statuses']) {
    await schema.addColumn(table, 'cancelled integer not null default 0');
    await sql`update ${sql.table(table)} set cancelled = 1 where lower(name) like 'cancelad%'`.execute(
      schema.db,
    );
  }
  await schema.addColumn('providers', 'email text');
  await schema.addColumn('sale_items', 'provider_id integer references providers on delete set null');
  await sql`update sale_items set provider_id = (
    select case when count(distinct items.provider_id) = 1 then min(items.provider_id) end
    from sales join quotes on quotes.opportunity_id = sales.opportunity_id
      join quote_items as items on items.quote_id = quotes.id
    where sales.id = sale_items.sale_id and coalesce(items.name, items.description) = sale_items.name)`.execute(
    schema.db,
  );
  await schema.addColumn('order_items', 'sale_item_id integer references sale_items on delete set null');
  await schema.index('order_items', ['sale_item_id']);
  await sql`update order_items set sale_item_id = (
    select id from sale_items where service_order_item_id = order_items.id)`.execute(schema.db);
}

async function followDeals(schema: SchemaBuilder): Promise<void> {
  await schema.table('salesforce_deals', [
    'short_id text primary key',
    'state text not null',
    'currency text',
    'amount bigint',
  ]);
  await schema.table('merged_accounts', [
    'sales_force_id text primary key',
    'client_id integer not null references clients on delete cascade',
  ]);
  await schema.addColumn('sales', 'follows_crm integer not null default 0');
  await schema.addColumn('sales', 'accepted_difference text');
  await sql`update sales set follows_crm = 1 where sales_force_id in (
    select sales_force_id from salesforce_snapshots where kind = 'sales')`.execute(schema.db);
  // Salesforce sends no costs, so a zero on one of its items was never typed.
  await sql`update sale_items set cost_known = 0 where sales_force_id is not null and amount_cost_price = 0`.execute(
    schema.db,
  );
  await sql`update order_items set cost_known = 0
    where amount_cost_price = 0 and sale_item_id in (select id from sale_items where sales_force_id is not null)`.execute(
    schema.db,
  );
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await makeLinesExact(schema, 'sale_items');
  await makeLinesExact(schema, 'order_items');
  await linkOrders(schema);
  await followDeals(schema);
}
