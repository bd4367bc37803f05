// The billing rules again, a minute at a time and with none of the product's code. It knows only October to December 2026.
export const MONTHS = ['2026-10', '2026-11', '2026-12'];
const HOLIDAYS = ['2026-10-12', '2026-11-02', '2026-11-20', '2026-12-25'];

export interface NaiveContract {
  quarterly: boolean;
  quotaMinutes: number;
  /** By cycle, where new ones begin. */
  prices: {
    fee: number;
    overage_rate: number;
    carry_cycles: number;
    step_minutes: number;
    off_hours_percent: number;
  }[];
}

export const cycleOf = ({ quarterly }: NaiveContract, day: string) =>
  quarterly ? 0 : MONTHS.indexOf(day.slice(0, 7));
export const pricesOf = ({ prices }: NaiveContract, cycle: number) =>
  prices.slice(0, cycle + 1).findLast(Boolean);

/** São Paulo's clock has no summer time, so a wall time can be read as UTC. */
const clockOf = (wallTime: string) => Date.parse(`${wallTime.replace(' ', 'T')}Z`);

/** An activity's charged seconds by day. With no contract, those worked. */
export function chargedByDay(start: string, end: string, contract: NaiveContract | null) {
  const days = new Map<string, number>();
  let [total, day] = [0, ''];
  for (let at = clockOf(start); at < clockOf(end); at += 60_000) {
    const time = new Date(at);
    day = time.toISOString().slice(0, 10);
    const isCommercial =
      time.getUTCDay() % 6 !== 0 &&
      !HOLIDAYS.includes(day) &&
      time.getUTCHours() >= 8 &&
      time.getUTCHours() < 18;
    const seconds =
      isCommercial || !contract
        ? 60
        : (60 * pricesOf(contract, cycleOf(contract, day)).off_hours_percent) / 100;
    days.set(day, (days.get(day) ?? 0) + seconds);
    total += seconds;
  }
  const step = contract ? pricesOf(contract, cycleOf(contract, day)).step_minutes * 60 : 0;
  for (; step > 0 && total % step !== 0; total++) days.set(day, days.get(day) + 1);
  return days;
}

/** Each cycle's overage in seconds, from the seconds spent in each. A token is half a minute, the least that can be charged. */
export function overages(contract: NaiveContract, spent: number[]) {
  let tokens: number[] = [];
  return spent.map((seconds, cycle) => {
    const own = Array.from(
      { length: contract.quotaMinutes * 2 },
      () => cycle + pricesOf(contract, cycle).carry_cycles,
    );
    tokens = [...tokens.filter((lastCycle) => lastCycle >= cycle), ...own];
    let overage = 0;
    for (let left = seconds; left > 0; left -= 30) if (tokens.shift() === undefined) overage += 30;
    return overage;
  });
}
