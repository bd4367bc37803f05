import { addDays, type Day, type DayRange } from './calendar';
import { debitedShortfall } from './hours-bank';
import { sumOf } from './rows';
import { nightSeconds, shiftsOf, type Shift } from './shifts';
import { atClockTime, dayInterval, overlapSeconds, splitAtMidnight, type Interval } from './time';
import { hasToleranceAndBank, isRestDay, type WorkDay } from './work-policy';

/** The part of one activity that falls in one day. Every figure is in seconds. */
export interface Slice<Activity> extends Interval {
  activity: Activity;
  day: Day;
  seconds: number;
  /** `seconds` less those that an activity started earlier already covers. */
  covered: number;
  /** Of `seconds`, those within commercial hours on a business day. */
  commercial: number;
  /** Of `covered`, the night hours. */
  night: number;
  /** Of `covered`, those that go to the hours bank (BH). */
  bank: number;
  /** Of `covered`, those paid as overtime (HE). */
  extra: number;
  /** Of `extra`, the night hours. */
  night_extra: number;
  /** Of `covered`, `bank` and `extra`, those of a shift that began the day before. */
  carried: number;
  carried_bank: number;
  carried_extra: number;
  /** Whether another activity shares a second with it. */
  overlapping: boolean;
}

type Calendar = (day: Day) => WorkDay;

/** Covered seconds of one activity, on one day and in one shift. */
interface Part extends Interval {
  shift: Shift;
  /** The seconds worked before it in the shifts of its shift's day. */
  workedBefore: number;
}

/**
 * The days whose work and calendar decide the slices of a range. A morning may belong to the day before,
 * whose own morning may in turn belong to the one before that; and an evening's shift may end the next day.
 */
export const daysDeciding = ({ from, to }: DayRange): DayRange => ({
  from: addDays(from, -2),
  to: addDays(to, 1),
});

/** The other way round: the days whose slices a change to one day may alter. */
export const daysDecidedBy = (day: Day): Day[] => [-1, 0, 1, 2].map((count) => addDays(day, count));

/** After how many seconds of a day's shifts the excess begins, and after how many it stops being BH. */
function thresholds(worked: number, workDay: WorkDay): Record<'excess' | 'extra', number> {
  const { policy, closed } = workDay;
  // What the bank has already paid for a closed day is not owed again by hours logged after its midnight.
  const expected = workDay.expected - debitedShortfall(workDay, closed?.short ?? 0);
  if (!hasToleranceAndBank(workDay)) return { excess: expected, extra: expected };
  const excess = worked - expected <= policy.tolerance ? worked : expected;
  return { excess, extra: excess + policy.bank_cap };
}

function classify(part: Part, workDay: WorkDay, limits: ReturnType<typeof thresholds>, zone: string) {
  const { start, end, shift, workedBefore } = part;
  const reaching = (worked: number): number => Math.min(end, start + Math.max(0, worked - workedBefore));
  const isRest = isRestDay(workDay);
  const excessFrom = isRest ? start : reaching(limits.excess);
  const extraFrom = isRest || !workDay.inBank ? excessFrom : reaching(limits.extra);
  return {
    isCarried: shift.day < workDay.day,
    covered: end - start,
    bank: extraFrom - excessFrom,
    extra: end - extraFrom,
    night: nightSeconds(part, workDay.day, shift, zone),
    night_extra: nightSeconds({ start: extraFrom, end }, workDay.day, shift, zone),
  };
}

/** Cuts activities at midnight, and gives each covered second to the one that started first. */
function cutIntoPieces<Activity extends Interval & { id: number }>(
  activities: readonly Activity[],
  window: Interval,
  zone: string,
) {
  const work = activities
    .toSorted((a, b) => a.start - b.start || a.id - b.id)
    .map((activity) => ({
      activity,
      start: Math.max(activity.start, window.start),
      end: Math.min(activity.end, window.end),
    }));
  const shifts = shiftsOf(work, zone);
  const workedOn = new Map<Day, number>();
  let coveredUntil = window.start;
  const pieces = work.flatMap(({ activity, ...span }) =>
    splitAtMidnight(span, zone).map((piece) => {
      const owned = { start: Math.max(piece.start, coveredUntil), end: piece.end };
      coveredUntil = Math.max(coveredUntil, piece.end);
      const parts = shifts
        .filter((shift) => overlapSeconds(shift, owned) > 0)
        .map((shift): Part => {
          const [start, end] = [Math.max(shift.start, owned.start), Math.min(shift.end, owned.end)];
          const workedBefore = workedOn.get(shift.day) ?? 0;
          workedOn.set(shift.day, workedBefore + end - start);
          return { start, end, shift, workedBefore };
        });
      return { activity, ...piece, parts };
    }),
  );
  return { piecesOn: Map.groupBy(pieces, ({ day }) => day), workedOn };
}

/** Slices one person's days, given in order. Pass every activity that touches `daysDeciding` them. */
export function sliceDays<Activity extends Interval & { id: number; placed?: number }>(
  activities: readonly Activity[],
  days: readonly Day[],
  calendar: Calendar,
  zone: string,
): Slice<Activity>[] {
  const [from, to] = [days[0], days.at(-1)];
  if (!from || !to) return [];
  const deciding = daysDeciding({ from, to });
  const window = { start: dayInterval(deciding.from, zone).start, end: dayInterval(deciding.to, zone).end };
  const { piecesOn, workedOn } = cutIntoPieces(activities, window, zone);

  return days.flatMap((day) => {
    const pieces = piecesOn.get(day);
    if (!pieces) return [];
    const workDay = calendar(day);
    const commercialHours = {
      start: atClockTime(day, workDay.policy.commercial_start, zone),
      end: atClockTime(day, workDay.policy.commercial_end, zone),
    };
    const limitsOf = (shift: Shift): ReturnType<typeof thresholds> =>
      thresholds(workedOn.get(shift.day) ?? 0, shift.day === day ? workDay : calendar(shift.day));
    return pieces.map(({ parts, ...piece }, index) => {
      const all = parts.map((part) => classify(part, workDay, limitsOf(part.shift), zone));
      const carried = all.filter(({ isCarried }) => isCarried);
      const seconds = piece.end - piece.start;
      // The week grid chose its times, so a later night shift or policy must not make it night or out-of-hours work.
      const { placed } = piece.activity;
      const inHours = placed ? seconds : overlapSeconds(piece, commercialHours);
      return {
        ...piece,
        seconds,
        covered: sumOf(all, (part) => part.covered),
        commercial: workDay.kind === 'business' ? inHours : 0,
        night: placed ? 0 : sumOf(all, (part) => part.night),
        bank: sumOf(all, (part) => part.bank),
        extra: sumOf(all, (part) => part.extra),
        night_extra: placed ? 0 : sumOf(all, (part) => part.night_extra),
        carried: sumOf(carried, (part) => part.covered),
        carried_bank: sumOf(carried, (part) => part.bank),
        carried_extra: sumOf(carried, (part) => part.extra),
        overlapping: pieces.some((other, place) => place !== index && overlapSeconds(other, piece) > 0),
      };
    });
  });
}
