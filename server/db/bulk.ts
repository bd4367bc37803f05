import type { Insertable } from 'kysely';
import type { Db } from './database';
import type { Tables } from './tables';

/** Keeps a statement within both databases' limits on parameters. */
const ROWS_PER_STATEMENT = 500;

export function* inBatches<Item>(items: readonly Item[], size = ROWS_PER_STATEMENT): Iterable<Item[]> {
  for (let first = 0; first < items.length; first += size) {
    yield items.slice(first, first + size);
  }
}

/** For rows that the server derives. Business records go through `insertRecord`. */
export async function insertRows<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: Insertable<Tables[Table]>[],
): Promise<void> {
  for (const batch of inBatches(rows))
    await db
      .insertInto(table)
      .values(batch as never)
      .execute();
}
