// Tells which rows of a file the account has seen before.
import type { StatementRow } from '@shared/api/finance/statements';
import { fold } from '@shared/domain/search';
import type { KnownRow } from './queries';
import type { BankRow } from './rows';

/** What identifies a row within its account. */
export const rowKey = ({ date, amount, occurrence, fitid }: Omit<BankRow, 'description'>): string =>
  `${date} ${amount} ${occurrence} ${fitid}`;

const dayAndAmount = ({ date, amount }: Pick<BankRow, 'date' | 'amount'>): string => `${date} ${amount}`;

/** The first release stored no description. */
export const readsSame = ({ description }: KnownRow, row: BankRow): boolean =>
  description === null || fold(description) === fold(row.description);

/** One export may cut a description shorter than another. */
function readsAlike(known: KnownRow, row: BankRow): boolean {
  const [before, now] = [fold(known.description ?? ''), fold(row.description)];
  return before.startsWith(now) || now.startsWith(before);
}

function takeFrom(rows: KnownRow[] | undefined, fits: (row: KnownRow) => boolean): KnownRow | undefined {
  const index = rows?.findIndex(fits) ?? -1;
  return index < 0 ? undefined : rows?.splice(index, 1)[0];
}

export interface Recognised extends Pick<StatementRow, 'status' | 'transaction_id' | 'occurrence'> {
  /** What it is, or looks like. */
  earlier?: KnownRow;
}

export function recognise(rows: BankRow[], known: KnownRow[]): Map<BankRow, Recognised> {
  const unseen = Map.groupBy(known, dayAndAmount);
  const take = (row: BankRow, fits: (other: KnownRow) => boolean): KnownRow | undefined =>
    takeFrom(unseen.get(dayAndAmount(row)), fits);
  const same = new Map(
    rows.map((row) => [row, take(row, (other) => other.fitid === row.fitid && readsSame(other, row))]),
  );
  const usedKeys = new Set(known.map(rowKey));
  return new Map(
    rows.map((row): [BankRow, Recognised] => {
      // With a real FITID the bank may have only reworded the row. With none, another description is another row.
      const itself =
        same.get(row) ?? (/^0*$/.test(row.fitid) ? undefined : take(row, ({ fitid }) => fitid === row.fitid));
      let occurrence = itself?.occurrence ?? 1;
      if (!itself) while (usedKeys.has(rowKey({ ...row, occurrence }))) occurrence += 1;
      usedKeys.add(rowKey({ ...row, occurrence }));
      if (itself?.transaction_id)
        return [
          row,
          { status: 'imported', transaction_id: itself.transaction_id, occurrence, earlier: itself },
        ];
      // Some banks number their rows anew at each export.
      const twin = take(row, (other) => other.transaction_id !== null && readsAlike(other, row));
      const status = twin ? 'lookalike' : itself ? 'ignored' : 'new';
      return [row, { status, transaction_id: null, occurrence, earlier: twin ?? itself }];
    }),
  );
}
