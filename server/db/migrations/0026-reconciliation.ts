import { sql } from 'kysely';
import type { SchemaBuilder } from '../schema-builder';

/** A row used to name its one settlement. Now it may have several, so the links get a table of their own. */
async function linkStatementRows(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('statement_imports', [
    'account_id integer not null references accounts on delete cascade',
    'file_name text',
    'first_day text not null',
    'last_day text not null',
    'bank_balance bigint',
    'balance_date text',
  ]);
  await sql`alter table statement_rows rename to released_rows`.execute(schema.db);
  await schema.table('statement_rows', [
    'id',
    'account_id integer not null references accounts on delete cascade',
    'import_id integer references statement_imports on delete cascade',
    'date text not null',
    'amount bigint not null',
    'fitid text not null',
    'occurrence integer not null',
    'description text',
    'wording text',
    'unique (account_id, date, amount, fitid, occurrence)',
  ]);
  await schema.index('statement_rows', ['import_id']);
  await schema.index('statement_rows', ['wording']);
  await schema.index('statement_rows', ['date']);
  await schema.table('statement_links', [
    'settlement_id integer primary key references settlements on delete cascade',
    'row_id integer not null references statement_rows on delete cascade',
    'effect text not null',
    'typed_date text',
    'typed_account_id integer references accounts on delete set null',
  ]);
  await schema.index('statement_links', ['row_id']);
  await sql`insert into statement_rows (account_id, date, amount, fitid, occurrence)
    select account_id, date, amount, fitid, occurrence from released_rows`.execute(schema.db);
  await sql`insert into statement_links (settlement_id, row_id, effect)
    select settlement_id, statement_rows.id, 'settled'
    from released_rows join statement_rows using (account_id, date, amount, fitid, occurrence)
    where settlement_id is not null`.execute(schema.db);
  await sql`drop table released_rows`.execute(schema.db);
}

async function addRecurrences(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('recurrences', [
    'kind text not null',
    'description text not null',
    'amount bigint not null check (amount > 0)',
    'account_id integer not null references accounts',
    'category_id integer references categories',
    'client_id integer references clients',
    'provider_id integer references providers',
    'frequency text not null',
    'starts_on text not null',
    'ends_on text',
    'made integer not null default 0',
  ]);
  await schema.addColumn('transactions', 'recurrence_id integer references recurrences on delete set null');
  await schema.index('transactions', ['recurrence_id']);
}

async function addBilledTotal(schema: SchemaBuilder): Promise<void> {
  await schema.addColumn('transactions', 'billed_total bigint');
  await sql`update transactions set billed_total = (select sum(amount) from transactions as siblings
      where siblings.sale_id = transactions.sale_id or siblings.order_id = transactions.order_id)
    where origin in ('sale', 'order')`.execute(schema.db);
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await linkStatementRows(schema);
  await addRecurrences(schema);
  await addBilledTotal(schema);
}
