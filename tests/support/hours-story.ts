// Plays random changes against the server, and keeps beside it a plain record of what should be stored.
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { absences } from '@shared/api/work/absences';
import { activities } from '@shared/api/work/activities';
import { employments } from '@shared/api/work/employments';
import { holidays } from '@shared/api/work/holidays';
import { hoursBank } from '@shared/api/work/hours-bank';
import { monthClosings } from '@shared/api/work/month-closings';
import { teams } from '@shared/api/people/teams';
import { workPolicies } from '@shared/api/work/work-policies';
import { createProject, INTERNAL_WORK } from './builders';
import { clockAt, naiveHours, owedOn, type NaiveCalendar } from './naive-hours';
import type { TestServer } from './test-server';

export const MONTHS = ['2026-03', '2026-04', '2026-05'];
export const daysIn = (month: string) =>
  Array.from(
    { length: month === '2026-04' ? 30 : 31 },
    (_, n) => `${month}-${String(n + 1).padStart(2, '0')}`,
  );
export const wholeMonth = (month: string) => ({
  timestamp_start: `${month}-01 00:00:00`,
  timestamp_end: `${daysIn(month).at(-1)} 23:59:59`,
});

const NATIONAL = ['2026-04-03', '2026-04-21', '2026-05-01'];
// Few days, so that changes collide: a weekend, two month ends and the eves of two holidays.
const day = fc.constantFrom(
  ...['03-28', '03-29', '03-30', '03-31', '04-01', '04-02', '04-30'].map((d) => `2026-${d}`),
);
const hours = (min: number, max: number) => fc.integer({ min, max }).map((n) => n * 3600);
const odd = fc.constantFrom(0, 0, 1, 599, 600, 601, 1777);

const KINDS = {
  write: 8,
  edit: 3,
  erase: 1,
  policy: 2,
  dropPolicy: 1,
  holiday: 1,
  dropHoliday: 1,
  absence: 3,
  dropAbsence: 1,
  employment: 2,
  close: 1,
  reopen: 1,
};

/** Each kind of step reads the fields that it needs. */
export const step = fc.noBias(
  fc.record({
    kind: fc.constantFrom(...Object.entries(KINDS).flatMap(([kind, weight]) => Array(weight).fill(kind))),
    who: fc.constantFrom(0, 0, 1),
    pick: fc.nat(999),
    day,
    otherDay: day,
    at: fc.tuple(fc.oneof(hours(0, 23), hours(15, 23), hours(0, 2)), odd).map(([a, b]) => a + b),
    length: fc.tuple(hours(0, 13), odd).map(([a, b]) => a + b || 1),
    daily: hours(4, 9),
    cap: hours(0, 3),
    tolerance: fc.constantFrom(0, 600),
    yes: fc.boolean(),
    week: fc.dictionary(fc.constantFrom('0', '2', '4', '6'), hours(0, 9)),
  }),
);

const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
export const weekFields = (week) =>
  Object.fromEntries(WEEKDAYS.map((name, n) => [`${name}_seconds`, week[n] ?? null]));

export async function startStory(server: TestServer) {
  server.setClock('2026-03-01 08:00:00');
  const admin = await server.signedIn('admin');
  const people = [await server.signedIn('consultant'), await server.signedIn('consultant')].map((user) => ({
    id: user.id,
    name: user.name,
    terms: { hired: null, left: null, own: null, hasBank: true, bankStart: null },
    /** The calendar and the server's answers as they stood at each closing. */
    closed: [] as { calendar: NaiveCalendar; hours: ReturnType<typeof naiveHours>; figures: unknown }[],
  }));
  server.setClock('2026-06-15 08:00:00');
  const teamIds = [];
  for (const name of ['Azul', 'Verde']) {
    const body = { name, description: name, users: [people[0].id] };
    teamIds.push((await admin.call(teams.create, { body })).id);
  }
  const projects = [await createProject(admin), null];
  const stored = { activities: [], policies: [], holidays: [], absences: [] };

  const calendarOf = (person, month?: string): NaiveCalendar =>
    person.closed[MONTHS.indexOf(month)]?.calendar ?? {
      ...person.terms,
      policies: [
        { from: '0', daily: 8 * 3600, tolerance: 600, cap: 7200, debits: false, commercial: [8, 18] },
        ...stored.policies,
      ],
      holidays: [...NATIONAL, ...stored.holidays.map((holiday) => holiday.day)],
      absences: stored.absences.filter((absence) => absence.person === person.id),
    };

  const known = new Map<string, ReturnType<typeof naiveHours>>();
  const hoursOf = (person, month: string) => {
    const closed = person.closed[MONTHS.indexOf(month)];
    if (closed) return closed.hours;
    const own = stored.activities.filter(({ person: id }) => id === person.id);
    const key = JSON.stringify([own, MONTHS.map((each) => calendarOf(person, each))]);
    if (!known.has(key))
      known.set(
        key,
        naiveHours(own, (on) => calendarOf(person, on.slice(0, 7))),
      );
    return known.get(key);
  };
  const slicesOf = (person, month: string) =>
    hoursOf(person, month).slices.filter((slice) => slice.day.startsWith(month));
  const owedIn = (person, month: string) =>
    daysIn(month).map((on) => ({
      day: on,
      ...owedOn(calendarOf(person, month), on, hoursOf(person, month).worked[on] ?? 0),
    }));

  const isLocked = (id: number, when: string) =>
    MONTHS.indexOf(when.slice(0, 7)) < people.find((person) => person.id === id).closed.length;

  const figuresOf = async ({ id: user_id }, month: string) => ({
    bank: (await admin.call(hoursBank.list, { query: { user_id, ...wholeMonth(month) } })).data.filter(
      (row) => row.time_total || row.time_compensable,
    ),
    days: await admin.call(hoursBank.days, {
      query: { user_id, from: `${month}-01`, to: daysIn(month).at(-1) },
    }),
  });

  async function expectFrozen(person) {
    for (const [index, { figures }] of person.closed.entries())
      expect(await figuresOf(person, MONTHS[index])).toEqual(figures);
  }

  /** Answers the record, or nothing when a closed month must refuse the change. */
  async function change(endpoint, input, locked = false) {
    if (!locked) return admin.call(endpoint, input);
    expect(await admin.send(endpoint, input)).toMatchObject({ status: 409, body: { code: 'MONTH_CLOSED' } });
  }

  async function drop(list, endpoint, pick: number, locked = (_row) => false) {
    const row = list[pick % list.length];
    if (row && (await change(endpoint, { params: row }, locked(row)))) list.splice(list.indexOf(row), 1);
  }

  const activityLocked = ({ person, start }) => isLocked(person, clockAt(start));

  async function saveActivity({ day, at, length, pick }, person, before?) {
    const start = Date.parse(`${day}T00:00:00-03:00`) / 1000 + at;
    const project = projects[pick % 2];
    const work = {
      project: project?.id ?? INTERNAL_WORK.project_id,
      client: project?.client_id ?? null,
      type: 1 + (pick % 3),
    };
    const row = { person: person.id, start, end: start + length, ...work };
    const body = {
      user_id: person.id,
      project_id: row.project,
      type_id: row.type,
      description: 'Trabalho',
      timestamp_start: clockAt(row.start),
      timestamp_end: clockAt(row.end),
    };
    const locked = [row, before ?? row].some(activityLocked);
    const saved = await change(
      before ? activities.update : activities.create,
      { params: before, body },
      locked,
    );
    if (saved && before) Object.assign(before, row);
    else if (saved) stored.activities.push({ id: saved.id, ...row });
  }

  const plays = {
    write: saveActivity,
    edit: (s, person) => saveActivity(s, person, stored.activities[s.pick % stored.activities.length]),
    erase: (s) => drop(stored.activities, activities.remove, s.pick, activityLocked),
    async policy({ day, daily, week, tolerance, cap, yes, pick }) {
      const before =
        stored.policies.find(({ from }) => from === day) ?? (pick % 2 ? stored.policies[0] : undefined);
      const body = {
        starts_on: day,
        daily_seconds: daily,
        ...weekFields(week),
        tolerance,
        bank_cap: cap,
        debits_short_days: yes,
        bank_months: 1 + (pick % 3),
        commercial_start: 0,
        commercial_end: daily,
        carnival: 0,
        corpus_christi: 0,
      };
      const { id } = await change(before ? workPolicies.update : workPolicies.create, {
        params: before,
        body,
      });
      stored.policies = [
        ...stored.policies.filter((row) => row !== before),
        { id, from: day, daily, week, tolerance, cap, debits: yes, commercial: [0, daily / 3600] },
      ];
    },
    dropPolicy: (s) => drop(stored.policies, workPolicies.remove, s.pick),
    async holiday({ day, yes }) {
      const before = stored.holidays.find((row) => row.day === day) ?? (yes ? stored.holidays[0] : undefined);
      const { id } = await change(before ? holidays.update : holidays.create, {
        params: before,
        body: { day, name: 'Folga' },
      });
      stored.holidays = [...stored.holidays.filter((row) => row !== before), { id, day }];
    },
    dropHoliday: (s) => drop(stored.holidays, holidays.remove, s.pick),
    async absence({ day, otherDay, cap, yes, pick }, person) {
      const [from, to] = [day, pick % 3 ? day : otherDay].toSorted((a, b) => a.localeCompare(b));
      const before = pick % 4 ? undefined : stored.absences[0];
      const row = { person: person.id, from, to, seconds: cap || null, compensation: yes };
      const body = {
        user_id: person.id,
        starts_on: from,
        ends_on: to,
        seconds: row.seconds,
        kind: yes ? 'compensation' : 'other',
      };
      const reply = await admin.send(before ? absences.update : absences.create, { params: before, body });
      const locked = [row, before ?? row].some((version) => isLocked(version.person, version.from));
      // One that does not fit its days is refused, and must then leave no trace.
      expect(locked ? [409] : [200, 201, 400]).toContain(reply.status);
      if (reply.status < 300)
        stored.absences = [...stored.absences.filter((old) => old !== before), { id: reply.body.id, ...row }];
    },
    dropAbsence: (s) =>
      drop(stored.absences, absences.remove, s.pick, (row) => isLocked(row.person, row.from)),
    async employment({ day, otherDay, daily, week, yes, pick }, person) {
      const [first, last] = [day, otherDay].toSorted((a, b) => a.localeCompare(b));
      const terms = {
        hired: pick % 3 ? null : first,
        left: pick % 5 ? null : last,
        hasBank: pick % 4 > 0,
        bankStart: person.closed.length > 0 ? person.terms.bankStart : pick % 7 < 3 ? otherDay : null,
        own: yes ? { from: day, daily, week } : null,
      };
      const schedules = yes ? [{ starts_on: day, daily_seconds: daily, ...weekFields(week) }] : [];
      await change(employments.update, {
        params: person,
        body: {
          hired_on: terms.hired,
          left_on: terms.left,
          has_bank: terms.hasBank,
          bank_starts_on: terms.bankStart,
          schedules,
        },
      });
      person.terms = terms;
    },
    async close(_, person) {
      const month = MONTHS[person.closed.length];
      if (!month) return;
      await change(monthClosings.close, { body: { month, user_ids: [person.id] } });
      const debited = Object.fromEntries(owedIn(person, month).map((owed) => [owed.day, owed.debited]));
      person.closed.push({
        calendar: { ...calendarOf(person), debited },
        hours: hoursOf(person, month),
        figures: await figuresOf(person, month),
      });
    },
    async reopen(_, person) {
      await expectFrozen(person);
      const month = MONTHS[person.closed.length - 1];
      if (!month) return;
      await change(monthClosings.reopen, { body: { month, user_id: person.id, reason: 'Correção' } });
      person.closed.pop();
    },
  };

  const play = (s) => plays[s.kind](s, people[s.who]);
  return { admin, people, teamIds, stored, calendarOf, slicesOf, owedIn, expectFrozen, play };
}
