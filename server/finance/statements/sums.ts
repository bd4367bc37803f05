import { sumOf } from '@shared/domain/rows';

/** Every combination of so many items is tried: 1,024 sums. */
const MOST_COMBINED = 10;

/**
 * The sets of two or more items that add up to `target`. Give the likeliest items first: those are tried in every
 * combination, and all are tried in the batches that each of `groupings` makes.
 */
export function setsAddingTo<Item extends { amount: number }>(
  target: number,
  items: Item[],
  groupings: ((item: Item) => unknown)[],
): Item[][] {
  const smaller = items.filter(({ amount }) => amount / target > 0 && amount / target < 1);
  const first = smaller.slice(0, MOST_COMBINED);
  // The bits of a sum's index say which items are in it.
  const sums = [0];
  for (const { amount } of first) sums.push(...sums.map((sum) => sum + amount));
  const sets: Item[][] = [];
  for (let bits = sums.indexOf(target); bits >= 0; bits = sums.indexOf(target, bits + 1))
    sets.push(first.filter((_, index) => (bits >> index) & 1));
  if (sets.length > 0 || smaller.length === first.length) return sets;
  const batches = groupings.flatMap((keyOf) => [...Map.groupBy(smaller, keyOf).values()]);
  return batches.filter((batch) => sumOf(batch, ({ amount }) => amount) === target).slice(0, 1);
}
