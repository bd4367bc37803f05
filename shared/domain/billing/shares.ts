// How an amount is divided so that its parts add up to it, to the cent.
import { monthRange, monthsOf, type DayRange, type Month } from '../calendar';
import { lengthOf } from '../contract-cycle';
import { shareOf } from '../money';
import { sumOf } from '../rows';

/** Each part is within a cent of its exact share. With no weight at all, there are no parts. */
export function apportion<Item>(
  cents: number,
  items: Item[],
  weightOf: (item: Item) => number,
): [Item, number][] {
  const whole = sumOf(items, weightOf);
  if (whole === 0) return [];
  let [weight, given] = [0, 0];
  return items.map((item) => {
    weight += weightOf(item);
    // Rounding the running total, and not each part, leaves nothing over.
    const part = shareOf(Math.abs(cents), weight, whole) - given;
    given += part;
    return [item, cents < 0 ? 0 - part : part];
  });
}

/** Every month's length divides it. */
const WHOLE_MONTH = 28 * 29 * 30 * 31;

/** Whole months get equal parts, whatever their length, and a partial one gets its share by days. */
export function spreadOverMonths(cents: number, days: DayRange): [Month, number][] {
  return apportion(cents, monthsOf(days), (month) => {
    const { from, to } = monthRange(month);
    const covered = lengthOf({ from: from > days.from ? from : days.from, to: to < days.to ? to : days.to });
    return (WHOLE_MONTH / lengthOf({ from, to })) * covered;
  });
}
