import type {
  Part,
  Proposal,
  StatementDecision,
  StatementMatch,
  StatementRow,
} from '@shared/api/finance/statements';
import { differencesFor, type Difference } from '@shared/domain/reconciliation';
import { sumOf } from '@shared/domain/rows';

export interface Line extends StatementRow {
  /** Its identity within the account, which outlasts a new reading of the file. */
  id: string;
  /** Null while undecided. Such a row is not imported. */
  choice: Proposal | null;
}

export const lineId = ({ date, amount, occurrence, fitid }: StatementRow): string =>
  `${date} ${amount} ${occurrence} ${fitid}`;

export const matchKey = (match: Pick<Part, 'transaction_id' | 'settlement_id'>): string =>
  `${match.transaction_id}:${match.settlement_id}`;

export const isPending = ({ status }: StatementRow): boolean => status !== 'imported' && status !== 'future';

export const isUndecided = (line: Line): boolean => isPending(line) && !line.choice;

export const partsOf = ({ choice }: Line): Part[] => choice?.parts ?? [];

export const total = (items: { amount: number }[]): number => sumOf(items, ({ amount }) => amount);

/** Without a difference, a row that is smaller than its matches pays them in order, as far as it goes. */
export function matching(row: StatementRow, matches: StatementMatch[], chosen?: Difference): Proposal {
  const gap = row.amount - total(matches);
  const difference = chosen ?? (gap / row.amount > 0 ? differencesFor(row.amount, gap)[0] : undefined);
  let left = difference ? Infinity : Math.abs(row.amount);
  const parts = matches.flatMap(({ transaction_id, settlement_id, amount }) => {
    const size = Math.min(left, Math.abs(amount));
    left -= size;
    return size > 0 ? { transaction_id, settlement_id, amount: Math.sign(amount) * size } : [];
  });
  return { action: 'match', parts, difference };
}

export const creating = ({ remembered }: StatementRow): Proposal =>
  remembered?.action === 'create' ? remembered : { action: 'create' };

/** What the rows' choices leave of each candidate. */
export interface Stock {
  find: (part: Pick<Part, 'transaction_id' | 'settlement_id'>) => StatementMatch | undefined;
  /** Each with the amount that the rows other than `line` leave, if they leave any. */
  available: (
    line: Line | null,
    among?: Pick<Part, 'transaction_id' | 'settlement_id'>[],
  ) => StatementMatch[];
}

export function stockOf(candidates: StatementMatch[], lines: Line[]): Stock {
  const byKey = new Map(candidates.map((candidate) => [matchKey(candidate), candidate]));
  const taken = Map.groupBy(lines.flatMap(partsOf), matchKey);
  return {
    find: (part) => byKey.get(matchKey(part)),
    available: (line, among = candidates) =>
      among.map(matchKey).flatMap((key) => {
        const others = (taken.get(key) ?? []).filter((part) => !line?.choice?.parts?.includes(part));
        const candidate = byKey.get(key);
        const amount = (candidate?.amount ?? 0) - total(others);
        return candidate && amount !== 0 ? { ...candidate, amount } : [];
      }),
  };
}

export function toDecisions(lines: Line[]): StatementDecision[] {
  return lines
    .filter(isPending)
    .flatMap(({ date, amount, fitid, occurrence, description, choice }) =>
      choice ? { date, amount, fitid, occurrence, description, ...choice } : [],
    );
}
