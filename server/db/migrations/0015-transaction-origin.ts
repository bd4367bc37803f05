import { sql } from 'kysely';
import type { SchemaBuilder } from '../schema-builder';

const COLUMN = "origin text not null default 'manual'";

// It lists no origins, since SQLite cannot change a check: a later one brings its own column and check.
// A transfer's side is briefly without the other, while the pair is made or removed.
const CHECK = `check ((origin = 'sale') = (sale_id is not null) and (origin = 'order') = (order_id is not null)
  and (origin = 'reimbursement') = (user_id is not null) and (origin = 'transfer' or transfer_id is null))`;

const FILL = sql`update transactions set origin = case when transfer_id is not null then 'transfer'
  when user_id is not null then 'reimbursement' when sale_id is not null then 'sale' else 'order' end
  where coalesce(transfer_id, user_id, sale_id, order_id) is not null`;

export async function up({ db, dialect, addColumn }: SchemaBuilder): Promise<void> {
  if (dialect === 'sqlite') {
    // SQLite takes a check only together with its column, and would try it on the rows not yet filled.
    await sql`pragma ignore_check_constraints = on`.execute(db);
    await addColumn('transactions', `${COLUMN} ${CHECK}`).finally(() =>
      sql`pragma ignore_check_constraints = off`.execute(db),
    );
  } else await addColumn('transactions', COLUMN);
  await FILL.execute(db);
  if (dialect === 'postgres') await sql.raw(`alter table transactions add ${CHECK}`).execute(db);
}
