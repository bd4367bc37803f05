// Which price holds, and what it comes to. Money is in cents.
import { addDays, addMonths, monthOf, monthRange, type Day, type DayRange } from '../calendar';
import { lengthOf, type Cycle } from '../contract-cycle';
import { shareOf, timesScaled, toScaled } from '../money';
import { HOUR, twoDigits } from '../time';
import { PERCENT_PLACES } from './words';

const DAYS_TO_PAY = 10;

/** `prices` are oldest first. Each holds from the cycle that its day falls in. */
export const pricesFor = <Prices extends { starts_on: Day }>(
  prices: Prices[],
  { to }: DayRange,
): Prices | undefined => prices.findLast(({ starts_on }) => starts_on <= to);

/** A short cycle pays for its days, whether or not its quota is prorated. */
export const feeOf = (cycle: Cycle, fee: number): number => shareOf(fee, lengthOf(cycle), cycle.wholeDays);

export const priceOfTime = (seconds: number, hourlyRate: number): number =>
  shareOf(hourlyRate, seconds, HOUR);

export const readjusted = (cents: number, percent: number): number =>
  cents + timesScaled(cents, toScaled(percent, PERCENT_PLACES), PERCENT_PLACES + 2);

type RateScope = Record<'client_id' | 'project_id' | 'user_id', number | null>;

const scopeKey = (client: number | null, project: number | null, user: number | null): string =>
  `${client} ${project} ${user}`;

/** `rates` are oldest first. Of those that have begun, the most specific wins: person in a project, project, client, company. */
export function rateFinder<Rate extends RateScope & { starts_on: Day }>(
  rates: Rate[],
): (work: RateScope & { day: Day }) => Rate | undefined {
  const byScope = Map.groupBy(rates, (rate) => scopeKey(rate.client_id, rate.project_id, rate.user_id));
  return ({ client_id, project_id, user_id, day }) => {
    const ofProject = project_id
      ? [scopeKey(null, project_id, user_id), scopeKey(null, project_id, null)]
      : [];
    return [...ofProject, scopeKey(client_id, null, null), scopeKey(null, null, null)]
      .map((key) => byScope.get(key)?.findLast(({ starts_on }) => starts_on <= day))
      .find(Boolean);
  };
}

/** The first time that the client's day comes after the issue date. A month that lacks it gives its last. */
export function dueDate(issuedOn: Day, dueDay: number | null): Day {
  if (!dueDay) return addDays(issuedOn, DAYS_TO_PAY);
  const inMonthOf = (day: Day): Day => {
    const [wanted, last] = [`${monthOf(day)}-${twoDigits(dueDay)}`, monthRange(monthOf(day)).to];
    return wanted < last ? wanted : last;
  };
  return inMonthOf(issuedOn) > issuedOn ? inMonthOf(issuedOn) : inMonthOf(addMonths(issuedOn, 1));
}
