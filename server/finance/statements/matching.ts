// Proposes what each row of a statement is. Adding money is proposed only for a row that nothing in the books could be.
import type { Part, Proposal } from '@shared/api/finance/statements';
import { addDays, type Day, type DayRange } from '@shared/domain/calendar';
import { sumOf } from '@shared/domain/rows';
import { daysBetween, distance, Pool, type Candidate, type Movement } from './pool';
import { setsAddingTo } from './sums';

export const OFFERED_WITHIN_DAYS = 90;
/** Less than a month, so that last month's rent is not taken for this one's. */
const PROPOSED_WITHIN_DAYS = 25;
const PAID_EARLY_DAYS = 15;
const PERIOD_MARGIN_DAYS = 5;
const MOST_OFFERED = 8;
/** As shares of a candidate's amount: what a discount or interest may make of it, and what is too little to matter. */
const CLOSE = { least: 0.9, most: 1.2 };
const USUAL_INTEREST = { least: 1, most: 1.05 };
const SMALL_CHANGE = 0.1;

type Plans = Map<Movement, Proposal>;

interface Work {
  plans: Plans;
  taken: Set<Candidate>;
}

const sameAs = (row: Movement) => (candidate: Candidate) => candidate.amount === row.amount;

const within =
  (row: Movement, { least, most }: typeof CLOSE) =>
  ({ amount }: Candidate): boolean =>
    row.amount / amount >= least && row.amount / amount <= most;

const closeTo = (row: Movement): ((candidate: Candidate) => boolean) => within(row, CLOSE);

const partOf = ({ transaction_id, settlement_id, amount }: Candidate): Part => ({
  transaction_id,
  settlement_id,
  amount,
});

function match(
  { plans, taken }: Work,
  row: Movement,
  candidates: Candidate[],
  more?: Partial<Proposal>,
): void {
  plans.set(row, { action: 'match', parts: candidates.map(partOf), ...more });
  for (const candidate of candidates) taken.add(candidate);
}

/** The nearest pairs first. Rows of one day and amount wait in line, so that a batch of equal boletos stays cheap. */
function pairEqual(work: Work, rows: Movement[], pool: Pool): void {
  const lines = [...Map.groupBy(rows, ({ date, amount }) => `${date} ${amount}`).values()];
  const pairs = lines.flatMap((line) =>
    line
      .slice(0, 1)
      .flatMap((row) =>
        pool
          .near(row.date, sameAs(row))
          .map((candidate) => ({ line, candidate, days: distance(row.date, candidate) })),
      ),
  );
  for (const { line, candidate } of pairs.toSorted((a, b) => a.days - b.days)) {
    const row = work.taken.has(candidate) ? undefined : line.shift();
    if (row) match(work, row, [candidate]);
  }
}

const groupsFor = (row: Movement, pool: Pool): Candidate[][] =>
  setsAddingTo(row.amount, pool.near(row.date), [({ date }) => date, ({ party }) => party]);

function splitsIn(rows: Movement[], pool: Pool): { candidate: Candidate; sets: Movement[][] }[] {
  const byDay = Map.groupBy(rows, ({ date }) => date);
  return pool.left.map((candidate) => ({
    candidate,
    sets: setsAddingTo(candidate.amount, pool.rowsNear(candidate, byDay), [({ date }) => date]),
  }));
}

const only = <Item>(items: Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);

/** One row for several candidates, and several rows for one: each only if there is one way. */
function pairSums(work: Work, rows: Movement[], pool: Pool): void {
  const isPending = (row: Movement): boolean => !work.plans.has(row);
  for (const row of rows) {
    const group = only(groupsFor(row, pool));
    if (group) match(work, row, group);
  }
  for (const { candidate, sets } of splitsIn(rows.filter(isPending), pool)) {
    const set = only(sets);
    if (!set?.every(isPending)) continue;
    for (const row of set)
      match(work, row, [candidate], { parts: [{ ...partOf(candidate), amount: row.amount }] });
  }
}

/** Late payments that are a little dearer than the one candidate near them. Returns the pairs that it made. */
function pairWithInterest(work: Work, rows: Movement[], pool: Pool): Map<Movement, Candidate> {
  const pairs = new Map<Movement, Candidate>();
  for (const row of rows) {
    const candidate = only(pool.near(row.date, within(row, USUAL_INTEREST)));
    if (!candidate || candidate.amount === row.amount || row.date < candidate.due_date) continue;
    if (!only(rows.filter((other) => closeTo(other)(candidate)))) continue;
    match(work, row, [candidate], { difference: 'interest' });
    pairs.set(row, candidate);
  }
  return pairs;
}

/** The rows that what is left in the pool adds up to, or that add up to one of it. */
function addingUp(rows: Movement[], pool: Pool): Set<Movement> {
  const joined = rows.filter((row) => groupsFor(row, pool).length > 0);
  return new Set([...joined, ...splitsIn(rows, pool).flatMap(({ sets }) => sets.flat())]);
}

function belongsTo({ from, to }: DayRange): (candidate: Candidate) => boolean {
  const [first, last] = [addDays(from, -PERIOD_MARGIN_DAYS), addDays(to, PERIOD_MARGIN_DAYS)];
  return ({ date, due_date }) => [date, due_date].some((day) => day >= first && day <= last);
}

/**
 * Payments may be joined, split and charged interest all at once, which no sum reveals. So a settlement that no row took
 * may be in any rows that go its way and are enough to hold it. One from outside the period is not sought in small change.
 */
function mayHideSettlements(rows: Movement[], typed: Pool, period: DayRange): Set<Movement> {
  const belongs = belongsTo(period);
  const byDay = Map.groupBy(rows, ({ date }) => date);
  const hiding = new Set<Movement>();
  for (const settlement of typed.left) {
    const isOfPeriod = belongs(settlement);
    const share = ({ amount }: Movement): number => amount / settlement.amount;
    const holders = typed
      .rowsNear(settlement, byDay)
      .filter((row) => share(row) > (isOfPeriod ? 0 : SMALL_CHANGE));
    if (sumOf(holders, share) >= CLOSE.least) for (const row of holders) hiding.add(row);
  }
  return hiding;
}

function poolsOf(candidates: Candidate[], taken: Set<Candidate>) {
  const open = candidates.filter(({ settlement_id }) => settlement_id === null);
  const typed = candidates.filter(({ settlement_id, other_account }) => settlement_id && !other_account);
  const upTo = (days: number) => (day: Day, candidate: Candidate) => distance(day, candidate) <= days;
  const lateBy = (most: number) => (day: Day, candidate: Candidate) => {
    const late = daysBetween(candidate.due_date, day);
    return late >= -PAID_EARLY_DAYS && late <= most;
  };
  return {
    typedNearby: new Pool(typed, taken, upTo(PROPOSED_WITHIN_DAYS)),
    typed: new Pool(typed, taken, upTo(OFFERED_WITHIN_DAYS / 2)),
    openNearby: new Pool(open, taken, lateBy(PROPOSED_WITHIN_DAYS)),
    open: new Pool(open, taken, lateBy(OFFERED_WITHIN_DAYS)),
    all: new Pool(
      candidates,
      taken,
      // A debt may be paid however late.
      (day, candidate) =>
        upTo(OFFERED_WITHIN_DAYS)(day, candidate) || (!candidate.settlement_id && candidate.due_date < day),
    ),
  };
}

/** A row with no proposal is one that a person must decide. */
export function propose(rows: Movement[], candidates: Candidate[], period: DayRange): Plans {
  const work: Work = { plans: new Map(), taken: new Set() };
  const pools = poolsOf(candidates, work.taken);
  const pending = (): Movement[] => rows.filter((row) => !work.plans.has(row));
  const hasEqual = (pool: Pool, row: Movement): boolean => pool.near(row.date, sameAs(row)).length > 0;

  // Settlements come first: to settle an open transaction with money that was already typed would count it twice.
  pairEqual(work, rows, pools.typedNearby);
  const unequalled = (): Movement[] => pending().filter((row) => !hasEqual(pools.all, row));
  pairSums(work, unequalled(), pools.typedNearby);
  const guesses = pairWithInterest(work, unequalled(), pools.typedNearby);
  // What looks like interest may be a settlement that is still unexplained.
  const suspects = [...mayHideSettlements([...pending(), ...guesses.keys()], pools.typed, period)];
  for (const [row, candidate] of guesses) {
    if (!suspects.some(({ amount }) => amount / row.amount > 0)) continue;
    work.plans.delete(row);
    work.taken.delete(candidate);
  }

  const maybeTyped = addingUp(pending(), pools.typed);
  const closeTyped = (row: Movement): Candidate[] => pools.typed.near(row.date, closeTo(row));
  // An open transaction's exact amount outweighs a settlement of another period that is merely close.
  const isUntyped = (row: Movement): boolean =>
    !closeTyped(row).some(belongsTo(period)) &&
    !maybeTyped.has(row) &&
    pools.all.near(row.date, sameAs(row)).every(({ settlement_id }) => !settlement_id);
  pairEqual(work, pending().filter(isUntyped), pools.open);

  const hiding = mayHideSettlements(pending(), pools.typed, period);
  const isClear = (row: Movement): boolean =>
    !hiding.has(row) && closeTyped(row).length === 0 && !maybeTyped.has(row) && !hasEqual(pools.all, row);
  pairSums(work, pending().filter(isClear), pools.openNearby);
  pairWithInterest(work, pending().filter(isClear), pools.openNearby);

  const maybeOpen = addingUp(pending(), pools.openNearby);
  for (const row of pending().filter(isClear)) {
    if (!maybeOpen.has(row) && pools.open.near(row.date, closeTo(row)).length === 0)
      work.plans.set(row, { action: 'create' });
  }
  return work.plans;
}

/** For each row, the nearest candidates of its amount, and then those of a close one. */
export function offerer(candidates: Candidate[]): (row: Movement) => Candidate[] {
  const { all } = poolsOf(candidates, new Set());
  return (row) => {
    const close = all.near(row.date, closeTo(row));
    const equal = close.filter(sameAs(row)).slice(0, MOST_OFFERED);
    return [...equal, ...close.filter(({ amount }) => amount !== row.amount)].slice(0, MOST_OFFERED);
  };
}
