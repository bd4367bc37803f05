import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { hoursBank } from '@shared/api/work/hours-bank';
import { hoursReports } from '@shared/api/work/hours-reports';
import { payroll } from '@shared/api/work/payroll';
import { daysIn, MONTHS, startStory, step, wholeMonth } from '../../support/hours-story';
import { expectedOn, weekdayOf } from '../../support/naive-hours';
import { cellSeconds, readSheet } from '../../support/spreadsheet';
import { startTestServer } from '../../support/test-server';

const sum = (rows, field) => rows.reduce((total, row) => total + (field.call?.(null, row) ?? row[field]), 0);
const timesOf = (slices) => ({
  time_total: sum(slices, 'seconds'),
  time_over: sum(slices, 'bank'),
  time_extra: sum(slices, 'extra'),
});

async function expectSlices(server, { people, slicesOf }) {
  const stored = await server.app.write(({ db }) =>
    db
      .selectFrom('activity_slices')
      .select([
        'activity_id as activity',
        'day',
        'seconds',
        'covered',
        'bank',
        'extra',
        'night',
        'night_extra',
        'carried',
        'commercial',
        'overlapping',
      ])
      .orderBy('activity_id')
      .orderBy('day')
      .execute(),
  );
  const naive = people.flatMap((person) => MONTHS.flatMap((month) => slicesOf(person, month)));
  expect(stored).toEqual(naive.toSorted((a, b) => a.activity - b.activity || a.day.localeCompare(b.day)));
}

async function expectReports({ admin, people, teamIds, stored, slicesOf, calendarOf }, month) {
  const query = wholeMonth(month);
  const slices = people
    .flatMap((person) => slicesOf(person, month))
    .map((slice) => ({ ...stored.activities.find(({ id }) => id === slice.activity), ...slice }));
  const times = timesOf(slices);

  const list = await admin.call(activities.list, { query: { ...query, perPage: 100 } });
  expect(list).toMatchObject({ totals: times, total: new Set(slices.map((slice) => slice.activity)).size });
  for (const row of list.data)
    expect(row).toMatchObject(timesOf(slices.filter((slice) => slice.activity === row.id)));

  const groups = {
    client: (slice) => [slice.client],
    project: (slice) => [slice.project],
    type: (slice) => [slice.type],
    user: (slice) => [slice.person],
    team: (slice) => (slice.person === people[0].id ? teamIds : [null]),
  };
  for (const [group, idsOf] of Object.entries(groups)) {
    const rows = await admin.call(hoursReports.consolidated, { body: { group, ...query } });
    expect(new Set(rows.map((row) => row.filter.id))).toEqual(new Set(slices.flatMap(idsOf)));
    for (const { filter, result } of rows) {
      const own = slices.filter((slice) => idsOf(slice).includes(filter.id));
      const activities_count = new Set(own.map((slice) => slice.activity)).size;
      expect(result).toMatchObject([{ activities_count, time_spent: sum(own, 'seconds') * 1000 }]);
    }
  }

  const perUser = {
    timestamp_start: query.timestamp_start,
    timestamp_finish: query.timestamp_end,
    user_ids: people.map(({ id }) => id),
  };
  expect((await admin.call(hoursReports.perUser, { query: perUser })).data).toMatchObject(
    people.map((person) => ({
      user_id: person.id,
      time_total: sum(slicesOf(person, month), 'seconds'),
      expected: sum(daysIn(month), (day) => expectedOn(calendarOf(person, month), day)),
    })),
  );

  for (const [endpoint, input, column] of [
    [activities.list, { query }, 'Total'],
    [hoursBank.list, { query }, 'Total'],
    [hoursReports.perUser, { query: perUser }, 'Horas Lançadas'],
    [hoursReports.consolidated, { body: { group: 'team', ...query } }, 'Total Horas'],
  ] as const) {
    const total = (await readSheet(await admin.exported(endpoint, 'xlsx', input))).at(-1);
    expect(cellSeconds(total[column])).toBe(times.time_total);
    if (column === 'Total')
      expect([total.BH, total.HE ?? total.Extra].map(cellSeconds)).toEqual([
        times.time_over,
        times.time_extra,
      ]);
  }
}

async function expectBank({ admin, stored, slicesOf, owedIn, calendarOf }, person) {
  const query = { user_id: person.id, timestamp_start: '2026-03-01', timestamp_end: '2026-05-31' };
  const all = (await admin.call(hoursBank.list, { query })).data;
  const ofType = (await admin.call(hoursBank.list, { query: { ...query, type_id: 1 } })).data;
  for (const { detail, time_over, time_compensed, time_compensable } of [...all, ...ofType])
    expect(detail.previous_balance + time_over - time_compensed + detail.entries + detail.outside).toBe(
      time_compensable,
    );
  let balance = 0;
  for (const month of MONTHS) {
    const [slices, calendar] = [slicesOf(person, month), calendarOf(person, month)];
    const compensed = sum(owedIn(person, month), (owed) => owed.taken + owed.debited);
    balance += sum(slices, 'bank') - compensed;
    const isRest = ({ day }) => weekdayOf(day) === 0 || calendar.holidays.includes(day);
    const typed = slices.filter(
      (slice) => stored.activities.find(({ id }) => id === slice.activity).type === 1,
    );
    for (const [rows, own] of [
      [all, slices],
      [ofType, typed],
    ]) {
      if (own.length === 0 && (rows === ofType || balance === 0)) continue;
      expect(rows.find((row) => row.month === month)).toMatchObject({
        ...timesOf(own),
        time_compensed: compensed,
        time_compensable: balance,
        detail: {
          short: sum(owedIn(person, month), 'short'),
          night_extra: sum(own, 'night_extra'),
          outside: sum(slices, 'bank') - sum(own, 'bank'),
          night: sum(own, 'night'),
          extra_rest: sum(own.filter(isRest), 'extra'),
          extra_saturday: sum(
            own.filter((slice) => !isRest(slice) && weekdayOf(slice.day) === 6),
            'extra',
          ),
          extra_business: sum(
            own.filter((slice) => !isRest(slice) && weekdayOf(slice.day) < 6),
            'extra',
          ),
        },
      });
    }
  }
}

/** The file's hundredths of an hour against the bank's seconds, which `expectBank` has checked. */
async function expectPayroll({ admin, people, owedIn }, month) {
  const file = await readSheet(await admin.exported(payroll.list, 'xlsx', { query: { month } }));
  for (const person of people) {
    const [row] = (await admin.call(hoursBank.list, { query: { user_id: person.id, ...wholeMonth(month) } }))
      .data;
    const { detail, time_over = 0, time_compensed = 0 } = row ?? {};
    const hoursOf = (event) =>
      file.find(({ Nome, Evento }) => Nome === person.name && Evento === event)?.['Horas (decimal)'] ?? 0;
    const inBank = {
      'HE em dia útil': detail?.extra_business,
      'HE no sábado': detail?.extra_saturday,
      'HE em domingo ou feriado': detail?.extra_rest,
      'Horas noturnas, de relógio': detail?.night,
      'Horas noturnas, reduzidas': Math.round(((detail?.night ?? 0) * 3600) / 3150),
      'HE noturnas': detail?.night_extra,
      'Horas creditadas no banco': time_over,
      'Horas compensadas no banco': time_compensed,
    };
    for (const [event, seconds = 0] of Object.entries(inBank))
      expect(hoursOf(event), event).toBe(Math.round(seconds / 36) / 100);
    const unpaid = sum(owedIn(person, month), (owed) => owed.short - owed.debited);
    expect(hoursOf('Faltas') + hoursOf('Atrasos')).toBeCloseTo(unpaid / 3600, 1);
  }
}

afterEach(() => vi.unstubAllEnvs());

test.for([
  { zone: 'America/Sao_Paulo', hourAtEpoch: 21 },
  { zone: 'Asia/Tokyo', hourAtEpoch: 9 },
])(
  'after any changes every figure equals the naive one, on a computer in $zone',
  async ({ zone, hourAtEpoch }) => {
    vi.stubEnv('TZ', zone);
    expect(new Date(0).getHours()).toBe(hourAtEpoch);
    const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 50 }), async (steps) => {
      const server = await startTestServer();
      try {
        const story = await startStory(server);
        for (const next of steps) {
          await story.play(next);
          await expectSlices(server, story);
        }
        for (const month of MONTHS.slice(0, 2)) await expectReports(story, month);
        for (const person of story.people) {
          await expectBank(story, person);
          await story.expectFrozen(person);
        }
        for (const who of [0, 1, 0, 1]) await story.play({ kind: 'close', who });
        for (const month of MONTHS.slice(0, 2)) await expectPayroll(story, month);
      } finally {
        await server.stop();
      }
    });
    // Each run starts a server, which makes shrinking too slow.
    await fc.assert(property, {
      seed: hourAtEpoch,
      numRuns: Number(process.env.HOURS_RUNS ?? 3),
      endOnFailure: true,
    });
  },
);
