import type { StatementMatch, StatementRow } from '@shared/api/finance/statements';
import type { Day } from '@shared/domain/calendar';
import { DAY } from '@shared/domain/time';

export const OFFERED_WITHIN_DAYS = 60;
const SUGGESTED_WITHIN_DAYS = 15;
/** Settling an open entry when the money was already typed in would count it twice, so a settlement starts ahead. */
const SETTLEMENT_LEAD_DAYS = 3.5;
const MOST_OFFERED = 8;
const DAY_MS = DAY * 1000;

export interface Candidate {
  /** Signed, as a row's. */
  amount: number;
  match: StatementMatch;
}

/** Each row's candidates of the same amount, nearest first. The nearest pairs are suggested, each candidate once. */
export function suggestMatches(
  rows: { date: Day; amount: number }[],
  candidates: Candidate[],
): Pick<StatementRow, 'matches' | 'suggested'>[] {
  const timed = candidates.map((candidate) => ({ ...candidate, time: Date.parse(candidate.match.date) }));
  const byAmount = Map.groupBy(timed, ({ amount }) => amount);
  const pairsByRow = rows.map(({ date, amount }, row) => {
    const rowTime = Date.parse(date);
    return (byAmount.get(amount) ?? [])
      .map(({ match, time }) => {
        const days = Math.abs(time - rowTime) / DAY_MS;
        return { row, match, days, rank: days - (match.settlement_id ? SETTLEMENT_LEAD_DAYS : 0) };
      })
      .filter(({ days }) => days <= OFFERED_WITHIN_DAYS)
      .toSorted((a, b) => a.rank - b.rank);
  });

  const suggestions = new Map<number, StatementMatch>();
  const taken = new Set<StatementMatch>();
  const likely = pairsByRow
    .flat()
    .filter(({ days, match }) => days <= SUGGESTED_WITHIN_DAYS && match.other_account === null);
  for (const { row, match } of likely.toSorted((a, b) => a.rank - b.rank)) {
    if (suggestions.has(row) || taken.has(match)) continue;
    suggestions.set(row, match);
    taken.add(match);
  }

  return pairsByRow.map((pairs, row) => {
    const suggestion = suggestions.get(row);
    const nearest = pairs.slice(0, MOST_OFFERED).map(({ match }) => match);
    return {
      matches: suggestion ? [...new Set([suggestion, ...nearest])] : nearest,
      suggested: !!suggestion,
    };
  });
}

const digitsOf = (number: string): string => number.replaceAll(/\D/g, '').replace(/^0+/, '');
const SHORTEST_NUMBER = 4;

/** Banks pad the number, put the branch before it, or drop its check digit. */
export function looksLikeNumber(inFile: string, registered: string | null): boolean {
  const [ours, theirs] = [digitsOf(registered ?? ''), digitsOf(inFile)];
  if (Math.min(ours.length, theirs.length) < SHORTEST_NUMBER) return ours !== '' && ours === theirs;
  return theirs.includes(ours) || ours.includes(theirs);
}
