/**
 * The rules for hours, worked out again in the slowest and plainest way, to check the server against.
 * It shares no code with the product. Instants are seconds since 1970.
 */

export interface NaiveActivity {
  id: number;
  start: number;
  end: number;
}

export interface NaivePolicy {
  from: string;
  daily: number;
  tolerance: number;
  cap: number;
  debits: boolean;
  /** The whole hours at which commercial time starts and ends. */
  commercial: number[];
}

export interface NaiveCalendar {
  policies: NaivePolicy[];
  holidays: string[];
  /** Without `seconds`, whole days. */
  absences: { from: string; to: string; seconds: number | null; compensation: boolean }[];
  /** The person's own daily hours, from a day on. */
  own: { from: string; daily: number } | null;
  hasBank: boolean;
  hired: string | null;
  left: string | null;
}

export interface NaiveSlice {
  activity: number;
  day: string;
  seconds: number;
  covered: number;
  bank: number;
  extra: number;
  night: number;
  commercial: number;
  overlapping: number;
}

const wallClock = new Intl.DateTimeFormat('sv-SE', {
  timeZone: 'America/Sao_Paulo',
  dateStyle: 'short',
  timeStyle: 'medium',
});

/** `YYYY-MM-DD HH:mm:ss` on the company's clock. */
export const clockAt = (instant: number): string => wallClock.format(instant * 1000);

// The zone is a whole number of hours from UTC, so Intl is asked once for each hour.
const hours = new Map<number, { day: string; hour: number }>();
function hourAt(instant: number): { day: string; hour: number } {
  const key = Math.floor(instant / 3600);
  if (!hours.has(key)) {
    const text = clockAt(instant);
    hours.set(key, { day: text.slice(0, 10), hour: Number(text.slice(11, 13)) });
  }
  return hours.get(key)!;
}

function policyOn(calendar: NaiveCalendar, day: string): NaivePolicy {
  const begun = calendar.policies.filter((policy) => policy.from <= day);
  return begun.sort((a, b) => a.from.localeCompare(b.from)).at(-1)!;
}

export const weekdayOf = (day: string): number => new Date(`${day}T12:00:00Z`).getUTCDay();

const isBusinessDay = (calendar: NaiveCalendar, day: string): boolean =>
  !calendar.holidays.includes(day) && weekdayOf(day) >= 1 && weekdayOf(day) <= 5;

export function expectedOn(calendar: NaiveCalendar, day: string): number {
  if (calendar.hired && day < calendar.hired) return 0;
  if (calendar.left && day > calendar.left) return 0;
  if (!isBusinessDay(calendar, day)) return 0;
  let expected =
    calendar.own && calendar.own.from <= day ? calendar.own.daily : policyOn(calendar, day).daily;
  for (const absence of calendar.absences) {
    if (absence.from <= day && day <= absence.to) expected -= absence.seconds ?? expected;
  }
  return Math.max(0, expected);
}

/** What a past day takes from the bank: its compensation, and what it lacks where the policy says so. */
export function debitOn(calendar: NaiveCalendar, day: string, covered: number): number {
  const expected = expectedOn(calendar, day);
  const others = calendar.absences.filter((absence) => !absence.compensation);
  const { debits, tolerance } = policyOn(calendar, day);
  const lacking = debits && expected - covered > tolerance ? expected - covered : 0;
  return expectedOn({ ...calendar, absences: others }, day) - expected + lacking;
}

/** One person's activities, second by second, as a slice for each activity and day. */
export function naiveSlices(activities: NaiveActivity[], calendar: NaiveCalendar): NaiveSlice[] {
  const slices: NaiveSlice[] = [];
  const days = new Map<string, (NaiveSlice | undefined)[]>();
  const firstSecond = new Map<string, number>();

  for (const activity of activities.toSorted((a, b) => a.start - b.start || a.id - b.id)) {
    let slice: NaiveSlice | undefined;
    let owners: (NaiveSlice | undefined)[] = [];
    let origin = 0;
    let commercial: number[] = [];
    for (let second = activity.start; second < activity.end; second++) {
      const { day, hour } = hourAt(second);
      if (slice?.day !== day) {
        slice = {
          activity: activity.id,
          day,
          seconds: 0,
          covered: 0,
          bank: 0,
          extra: 0,
          night: 0,
          commercial: 0,
          overlapping: 0,
        };
        commercial = isBusinessDay(calendar, day) ? policyOn(calendar, day).commercial : [0, 0];
        slices.push(slice);
        if (!days.has(day)) {
          days.set(day, Array<NaiveSlice | undefined>(86_400).fill(undefined));
          firstSecond.set(day, second);
        }
        owners = days.get(day)!;
        origin = firstSecond.get(day)!;
      }
      slice.seconds++;
      if (hour >= commercial[0] && hour < commercial[1]) slice.commercial++;
      const owner = owners[second - origin];
      if (owner) {
        owner.overlapping = slice.overlapping = 1;
        continue;
      }
      owners[second - origin] = slice;
      slice.covered++;
      if (hour >= 22 || hour < 5) slice.night++;
    }
  }

  for (const [day, owners] of days) {
    const covered = owners.filter((owner) => owner !== undefined);
    const excess = covered.slice(expectedOn(calendar, day));
    const { tolerance, cap } = policyOn(calendar, day);
    const business = isBusinessDay(calendar, day);
    if (business && excess.length <= tolerance) continue;
    excess.forEach((owner, nth) =>
      business && calendar.hasBank && nth < cap ? owner.bank++ : owner.extra++,
    );
  }
  return slices;
}
