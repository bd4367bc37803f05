// Deadlines by counting one minute at a time, sharing no code with the product. A time is São Paulo's, in minutes since 1970.
const NATIONAL_HOLIDAYS = ['2026-11-02', '2026-11-15', '2026-11-20', '2026-12-25', '2027-01-01'];
const [CLOSED, ON_HOLD] = [3, 4];
const MINUTES_A_DAY = 1440;

export const minuteOf = (time: string) => Date.parse(`${time.replace(' ', 'T')}Z`) / 60_000;
export const timeOf = (minute: number) =>
  new Date(minute * 60_000).toISOString().slice(0, 19).replace('T', ' ');

export interface NaiveTicket {
  openedAt: number;
  statuses: { at: number; status: number }[];
  /** Of the public replies by staff. */
  replies: number[];
  always: boolean;
  target: { response_minutes: number; solution_minutes: number };
}

export interface NaiveCalendar {
  holidays: string[];
  /** Minutes after midnight. */
  opens: number;
  closes: number;
}

export function naiveSla(ticket: NaiveTicket, { holidays, opens, closes }: NaiveCalendar, now: number) {
  const offDays = new Set(
    [...NATIONAL_HOLIDAYS, ...holidays].map((day) => minuteOf(`${day} 00:00`) / MINUTES_A_DAY),
  );
  function isCommercial(minute: number) {
    const [day, clock] = [Math.floor(minute / MINUTES_A_DAY), minute % MINUTES_A_DAY];
    const isWeekend = [2, 3].includes(day % 7);
    return !isWeekend && !offDays.has(day) && clock >= opens && clock < closes;
  }
  const statusAt = (minute: number) => ticket.statuses.findLast(({ at }) => at <= minute)?.status ?? 1;
  const last = ticket.statuses.at(-1);
  const closedAt = last?.status === CLOSED ? last.at : Infinity;

  function judge(target: number, stops: number[], endedAt: number) {
    let [minute, counted] = [ticket.openedAt, 0];
    for (; counted < target; minute++) {
      const isStopped = minute < endedAt && stops.includes(statusAt(minute));
      if (isStopped && minute >= now) return { due: null, met: null };
      if (!isStopped && (ticket.always || isCommercial(minute))) counted++;
    }
    const undecided = now > minute ? false : null;
    return { due: timeOf(minute), met: endedAt === Infinity ? undecided : endedAt <= minute };
  }
  const response = judge(ticket.target.response_minutes, [CLOSED], Math.min(closedAt, ...ticket.replies));
  const solution = judge(ticket.target.solution_minutes, [CLOSED, ON_HOLD], closedAt);
  return {
    response_due: response.due,
    solution_due: solution.due,
    paused: [CLOSED, ON_HOLD].includes(statusAt(now)),
    response_met: response.met,
    solution_met: solution.met,
  };
}
