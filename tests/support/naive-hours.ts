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
  /** The weekdays that differ, by number: 0 is Sunday. */
  week?: Record<number, number>;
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
  own: { from: string; daily: number; week?: Record<number, number> } | null;
  hasBank: boolean;
  bankStart: string | null;
  hired: string | null;
  left: string | null;
  /** In a closed month, what each short day took from the bank. */
  debited?: Record<string, number>;
}

export interface NaiveSlice {
  activity: number;
  day: string;
  seconds: number;
  covered: number;
  bank: number;
  extra: number;
  night: number;
  night_extra: number;
  carried: number;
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

function scheduledOn(calendar: NaiveCalendar, day: string): number {
  if (calendar.hired && day < calendar.hired) return 0;
  if (calendar.left && day > calendar.left) return 0;
  if (calendar.holidays.includes(day)) return 0;
  const { daily, week } = calendar.own && calendar.own.from <= day ? calendar.own : policyOn(calendar, day);
  return week?.[weekdayOf(day)] ?? (isBusinessDay(calendar, day) ? daily : 0);
}

export function expectedOn(calendar: NaiveCalendar, day: string): number {
  let expected = scheduledOn(calendar, day);
  for (const absence of calendar.absences) {
    if (absence.from <= day && day <= absence.to) expected -= absence.seconds ?? expected;
  }
  return Math.max(0, expected);
}

const isInBank = (calendar: NaiveCalendar, day: string): boolean =>
  calendar.hasBank && (calendar.bankStart === null || calendar.bankStart <= day);

/** What a past day lacks, and how much of that and of its compensation comes off the bank. */
export function owedOn(calendar: NaiveCalendar, day: string, worked: number) {
  const expected = expectedOn(calendar, day);
  const others = calendar.absences.filter((absence) => !absence.compensation);
  const { debits, tolerance } = policyOn(calendar, day);
  const short = expected - worked > tolerance ? expected - worked : 0;
  if (!isInBank(calendar, day)) return { short, debited: 0, taken: 0 };
  const taken = expectedOn({ ...calendar, absences: others }, day) - expected;
  return { short, debited: debits ? short : 0, taken };
}

const dayAfter = (day: string): string => new Date(Date.parse(day) + 86_400_000).toISOString().slice(0, 10);

/**
 * One person's activities, walked `tick` seconds at a time, as a slice for each activity and day. Every time and
 * duration must be a multiple of `tick`. `worked` has the clock time of the shifts that began on each day.
 */
export function naiveHours(
  activities: NaiveActivity[],
  calendarOn: (day: string) => NaiveCalendar,
  tick = 1,
) {
  const slices: NaiveSlice[] = [];
  // Who owns each covered second. Activities come in order of start, so the seconds enter in order too.
  const seconds: number[] = [];
  const owners: NaiveSlice[] = [];

  for (const activity of activities.toSorted((a, b) => a.start - b.start || a.id - b.id)) {
    let slice: NaiveSlice | undefined;
    let commercial: number[] = [];
    let place = seconds.length;
    while (place > 0 && seconds[place - 1] >= activity.start) place--;
    for (let second = activity.start; second < activity.end; second += tick, place++) {
      const { day, hour } = hourAt(second);
      if (slice?.day !== day) {
        const zeros = { seconds: 0, covered: 0, bank: 0, extra: 0, night: 0, night_extra: 0, carried: 0 };
        slice = { activity: activity.id, day, ...zeros, commercial: 0, overlapping: 0 };
        const calendar = calendarOn(day);
        commercial = isBusinessDay(calendar, day) ? policyOn(calendar, day).commercial : [0, 0];
        slices.push(slice);
      }
      slice.seconds += tick;
      if (hour >= commercial[0] && hour < commercial[1]) slice.commercial += tick;
      if (seconds[place] === second) {
        owners[place].overlapping = slice.overlapping = 1;
        continue;
      }
      seconds.push(second);
      owners.push(slice);
      slice.covered += tick;
    }
  }

  const placesOn = new Map<string, number[]>();
  const atNight: boolean[] = [];
  let shift = { day: '', nextDay: '', sawTenPm: false };
  seconds.forEach((second, place) => {
    const { day, hour } = hourAt(second);
    const rested = place === 0 || second - seconds[place - 1] - tick > 7200;
    if (rested || (day === shift.nextDay && hour >= 12)) {
      shift = { day, nextDay: dayAfter(day), sawTenPm: clockAt(second).slice(11) <= '22:00:00' };
      if (!placesOn.has(day)) placesOn.set(day, []);
    }
    placesOn.get(shift.day)!.push(place);
    if (day !== shift.day) owners[place].carried += tick;
    atNight.push(hour >= 22 || hour < 5 || (day !== shift.day && shift.sawTenPm));
    if (atNight[place]) owners[place].night += tick;
  });

  const worked: Record<string, number> = {};
  for (const [shiftDay, places] of placesOn) {
    const calendar = calendarOn(shiftDay);
    const expected = expectedOn(calendar, shiftDay) - (calendar.debited?.[shiftDay] ?? 0);
    const { tolerance, cap } = policyOn(calendar, shiftDay);
    const ordinary = isBusinessDay(calendar, shiftDay) || scheduledOn(calendar, shiftDay) > 0;
    worked[shiftDay] = places.length * tick;
    const tolerated = ordinary && worked[shiftDay] - expected <= tolerance;
    const [first, second] = [shiftDay, dayAfter(shiftDay)].map((day) => ({
      rest:
        calendarOn(day).holidays.includes(day) ||
        (weekdayOf(day) === 0 && !scheduledOn(calendarOn(day), day)),
      banks: ordinary && calendar.hasBank && isInBank(calendarOn(day), day),
    }));
    places.forEach((place, nth) => {
      const owner = owners[place];
      const { rest, banks } = owner.day === shiftDay ? first : second;
      const beyond = nth * tick - expected;
      if (!rest && (beyond < 0 || tolerated)) return;
      if (!rest && banks && beyond < cap) owner.bank += tick;
      else {
        owner.extra += tick;
        if (atNight[place]) owner.night_extra += tick;
      }
    });
  }
  return { slices, worked };
}
