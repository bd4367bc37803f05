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

type Movement = { date: Day; amount: number };
type Offer = Pick<StatementRow, 'matches' | 'suggested'>;

function rankFor(
  { date, amount }: Movement,
  byAmount: Map<number, (Candidate & { time: number })[]>,
): { match: StatementMatch; days: number; rank: number }[] {
  const rowTime = Date.parse(date);
  const daysTo = (time: number): number => Math.abs(time - rowTime) / DAY_MS;
  return (byAmount.get(amount) ?? [])
    .filter(({ time }) => daysTo(time) <= OFFERED_WITHIN_DAYS)
    .map(({ match, time }) => {
      const days = daysTo(time);
      return { match, days, rank: days - (match.settlement_id ? SETTLEMENT_LEAD_DAYS : 0) };
    })
    .toSorted((a, b) => a.rank - b.rank);
}

/** Each row's candidates of the same amount, nearest first. The nearest pairs are suggested, each candidate once. */
export function suggestMatches(rows: Movement[], candidates: Candidate[]): Offer[] {
  const timed = candidates.map((candidate) => ({ ...candidate, time: Date.parse(candidate.match.date) }));
  const byAmount = Map.groupBy(timed, ({ amount }) => amount);
  // Rows of one day and amount share their candidates. Pairing each alone would square a batch of equal boletos.
  const alike = Map.groupBy(rows.entries(), ([, { date, amount }]) => `${date} ${amount}`);
  const offers: Offer[] = [];
  const pairs = [...alike.values()].flatMap((group) => {
    const ranked = group[0] ? rankFor(group[0][1], byAmount) : [];
    const nearest = ranked.slice(0, MOST_OFFERED).map(({ match }) => match);
    for (const [row] of group) offers[row] = { matches: nearest, suggested: false };
    const waiting = group.map(([row]) => row).toReversed();
    return ranked
      .filter(({ days, match }) => days <= SUGGESTED_WITHIN_DAYS && match.other_account === null)
      .map(({ match, rank }) => ({ match, rank, waiting, nearest }));
  });

  const taken = new Set<StatementMatch>();
  for (const { match, waiting, nearest } of pairs.toSorted((a, b) => a.rank - b.rank)) {
    const row = taken.has(match) ? undefined : waiting.pop();
    if (row === undefined) continue;
    offers[row] = { matches: [...new Set([match, ...nearest])], suggested: true };
    taken.add(match);
  }
  return offers;
}

const digitsOf = (number: string): string => number.replaceAll(/\D/g, '').replace(/^0+/, '');
const SHORTEST_NUMBER = 4;

/** Banks pad the number, put the branch before it, or drop its check digit. */
export function looksLikeNumber(inFile: string, registered: string | null): boolean {
  const [ours, theirs] = [digitsOf(registered ?? ''), digitsOf(inFile)];
  if (Math.min(ours.length, theirs.length) < SHORTEST_NUMBER) return ours !== '' && ours === theirs;
  return theirs.includes(ours) || ours.includes(theirs);
}
