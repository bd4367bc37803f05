import type { Day } from '@shared/domain/calendar';
import type { Instant } from '@shared/domain/time';
import type { NewRecord, RecordTable } from '../core/records';
import type { Scope } from '../core/scope';
import { inBatches } from '../db/bulk';
import type { UntypedDb } from '../db/schema-builder';
import type { Random } from '../example/kit/random';

export const YEARS = { from: '2022-01-01', to: '2026-12-31' };

export interface ScaleKit {
  scope: Scope;
  random: Random;
  /** A count at scale 1, at the scale asked for. */
  scaled: (count: number) => number;
  /** The business days of the five years. */
  days: Day[];
}

export type Stamped<Table extends RecordTable> = NewRecord<Table> & {
  created_at: Instant;
  updated_at?: Instant;
};

/** Straight into the table, with no audit entry: generated history was nobody's doing. */
export async function insertMany<Table extends RecordTable, Given extends Stamped<Table>>(
  { db }: Scope,
  table: Table,
  rows: Given[],
): Promise<(Given & { id: number })[]> {
  const ids: number[] = [];
  for (const batch of inBatches(rows.map((row) => ({ updated_at: row.created_at, ...row })))) {
    const inserted = await (db as unknown as UntypedDb)
      .insertInto<string>(table)
      .values(batch)
      .returning('id')
      .execute();
    ids.push(...inserted.map(({ id }) => id as number).toSorted((a, b) => a - b));
  }
  return rows.map((row, index) => ({ ...row, id: ids[index] ?? 0 }));
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** `count` items spread evenly over the days, oldest first. */
export const spread = <Item>(
  { days }: ScaleKit,
  count: number,
  make: (day: Day, index: number) => Item,
): Item[] =>
  times(count, (index) => make(days[Math.floor((index * days.length) / count)] ?? YEARS.from, index));
