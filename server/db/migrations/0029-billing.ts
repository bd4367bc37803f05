import { sql } from 'kysely';
import type { SchemaBuilder, UntypedDb } from '../schema-builder';

async function createTerms({ recordTable }: SchemaBuilder): Promise<void> {
  await recordTable('tax_profiles', ['name text not null unique']);
  await recordTable('tax_rates', [
    'profile_id integer not null references tax_profiles on delete cascade',
    'code text not null',
    'starts_on text',
    'percent integer',
    'effect text not null',
    'base text not null',
    'minimum bigint not null',
    'minimum_group text',
  ]);
  await recordTable('billing_settings', [
    'company_id integer not null unique references companies',
    'starts_on text not null',
    'account_id integer not null references accounts',
    'category_id integer references categories',
    'pix_key text',
    'pix_city text',
    'regime text',
    'tax_profile_id integer references tax_profiles',
  ]);
  await recordTable('billing_terms', [
    'client_id integer not null unique references clients on delete cascade',
    'due_day integer',
    "recipients text not null default '[]'",
    'tax_profile_id integer references tax_profiles',
    'iss_percent integer',
    'iss_withheld integer not null default 0',
    'passes_expenses integer not null default 0',
  ]);
}

async function createPrices({ recordTable }: SchemaBuilder): Promise<void> {
  await recordTable('contract_prices', [
    'contract_id integer not null references contracts on delete cascade',
    'starts_on text not null',
    'fee bigint not null',
    'overage_rate bigint not null',
    'carry_cycles integer not null default 0',
    'step_minutes integer not null default 0',
    'off_hours_percent integer not null default 100',
    'tax_profile_id integer references tax_profiles',
    'unique (contract_id, starts_on)',
  ]);
  await recordTable('hourly_rates', [
    'starts_on text not null',
    'hourly_rate bigint not null',
    'client_id integer references clients on delete cascade',
    'project_id integer references projects on delete cascade',
    'user_id integer references users on delete cascade',
    'check (client_id is null or project_id is null)',
    'check (user_id is null or project_id is not null)',
  ]);
}

async function createInvoices({ recordTable, table, index }: SchemaBuilder): Promise<void> {
  await recordTable('invoices', [
    'number integer not null unique',
    'client_id integer not null references clients',
    'month text not null',
    'issued_on text not null',
    'due_date text not null',
    'client_name text not null',
    'client_tax_id text',
    'client_address text',
    'company_name text not null',
    'company_tax_id text',
    'recipients text not null',
    'notes text',
    'gross bigint not null',
    'net bigint not null',
    'iss_percent integer',
    'pix text',
    'transaction_id integer unique references transactions',
    'cancelled_at bigint',
    'cancel_reason text',
  ]);
  await index('invoices', ['client_id', 'month']);
  const ofInvoice = ['invoice_id integer not null references invoices', 'position integer not null'];
  const inOrder = 'primary key (invoice_id, position)';
  await table('invoice_lines', [
    ...ofInvoice,
    'kind text not null',
    'description text not null',
    'month text not null',
    'seconds integer',
    'rate bigint',
    'amount bigint not null',
    'contract_id integer references contracts on delete set null',
    'cycle_from text',
    'hours_key text',
    inOrder,
  ]);
  await table('invoice_taxes', [
    ...ofInvoice,
    'code text not null',
    'effect text not null',
    'percent integer',
    'base bigint not null',
    'computed bigint',
    'amount bigint not null',
    'waived integer not null',
    'overridden integer not null',
    inOrder,
  ]);
  await table('invoice_cycles', [
    ...ofInvoice,
    'contract_id integer references contracts on delete set null',
    'contract_name text not null',
    'cycle_from text not null',
    'cycle_to text not null',
    'counted_from text not null',
    'counted_to text not null',
    ...['quota', 'carried', 'spent', 'overage', 'remaining'].map((figure) => `${figure} bigint not null`),
    inOrder,
  ]);
  await index('invoice_cycles', ['contract_id']);
  await recordTable('typed_lines', [
    'client_id integer not null references clients',
    'month text not null',
    'description text not null',
    'amount bigint not null',
    'invoice_id integer references invoices',
  ]);
  await recordTable('tax_overrides', [
    'client_id integer not null references clients on delete cascade',
    'month text not null',
    'code text not null',
    'amount bigint not null',
  ]);
}

async function extendLedger({ db, addColumn, table, index }: SchemaBuilder): Promise<void> {
  await addColumn('activity_slices', 'adjustment integer not null default 0');
  await addColumn('activity_slices', 'invoice_id integer references invoices');
  await addColumn('activity_slices', 'frozen_by integer references invoices');
  await addColumn('activity_slices', 'rate_id integer references hourly_rates');
  for (const column of ['invoice_id', 'frozen_by', 'rate_id'])
    await index('activity_slices', [column], { where: `${column} is not null` });
  await index('activity_slices', ['day', 'client_id'], {
    name: 'activity_slices_unbilled',
    where: 'invoice_id is null and client_id is not null',
  });
  await sql`drop index activity_slices_contract_id_day_seconds_partial`.execute(db);
  await index('activity_slices', ['contract_id', 'day', 'seconds', 'adjustment'], {
    name: 'activity_slices_charged',
    where: 'contract_id is not null',
  });
  await table('contract_choices', [
    'activity_id integer not null references activities on delete cascade',
    'day text not null',
    'project_id integer not null references projects on delete cascade',
    'contract_id integer references contracts on delete cascade',
    'primary key (activity_id, day)',
  ]);
  await addColumn('expenses', 'pass_on integer');
  await addColumn('expenses', 'invoice_id integer references invoices');
  await index('expenses', ['invoice_id'], { where: 'invoice_id is not null' });
}

/** A default role gets its grants only while it still does the work that they go with. */
const GRANTS = [
  {
    slug: 'finance',
    holding: 'transactions.store',
    gets: ['prices.show', 'prices.update', 'billing.show', 'billing.issue', 'billing.setup'],
  },
  { slug: 'manager', holding: 'contracts.update', gets: ['prices.show'] },
];

async function grantBilling(db: UntypedDb): Promise<void> {
  for (const { slug, holding, gets } of GRANTS) {
    const { rows } = await sql<{ permissions: string }>`
      select permissions from roles where slug = ${slug}`.execute(db);
    const held = JSON.parse(rows[0]?.permissions ?? '[]') as string[];
    if (!held.includes(holding)) continue;
    const granted = JSON.stringify([...new Set([...held, ...gets])]);
    await sql`update roles set permissions = ${granted} where slug = ${slug}`.execute(db);
  }
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await createTerms(schema);
  await createPrices(schema);
  await createInvoices(schema);
  await extendLedger(schema);
  await grantBilling(schema.db);
}
