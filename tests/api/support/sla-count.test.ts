import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { slaPolicies } from '@shared/api/support/sla';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { tickets } from '@shared/api/support/tickets';
import { contracts } from '@shared/api/work/contracts';
import { holidays } from '@shared/api/work/holidays';
import { workPolicies } from '@shared/api/work/work-policies';
import { commercialCalendar, deadlinesOf, ROUND_THE_CLOCK, wasMet, type Phase } from '@shared/domain/sla';
import { DEFAULT_ZONE, toInstant, toWallTime } from '@shared/domain/time';
import { DEFAULT_POLICY } from '@shared/domain/work-policy';
import { createClient } from '../../support/builders';
import { minuteOf, naiveSla, timeOf, type NaiveTicket } from '../../support/naive-sla';
import { createContract, openTicket, reply } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const FIRST = minuteOf('2026-11-12 00:00');
const PHASES: Phase[] = ['active', 'active', 'closed', 'held'];

const between = (min: number, max: number) => fc.integer({ min, max });
/** Whole hours meet the edges of commercial hours and of targets. */
const minutes = (most: number) =>
  fc.oneof(
    between(0, most),
    between(0, most / 60).map((hours) => hours * 60),
  );
const target = fc.tuple(minutes(600), minutes(1800)).map(([first, more]) => ({
  response_minutes: first || 1,
  solution_minutes: (first || 1) + more,
}));
const holiday = between(0, 20).map((days) => timeOf(FIRST + days * 1440).slice(0, 10));
const hours = fc.record({ opens: fc.constantFrom(0, 480, 570), closes: fc.constantFrom(720, 1080, 1380) });

test('the pure function agrees with a minute-by-minute count', async () => {
  const story = fc.record({
    start: minutes(14_400),
    changes: fc.array(fc.record({ wait: minutes(1800), status: between(1, 4) }), { maxLength: 8 }),
    repliedAfter: fc.option(minutes(1800)),
    since: minutes(3000),
    always: fc.boolean(),
    days: fc.array(holiday, { maxLength: 5 }),
    target,
    hours,
  });
  const instant = (minute: number) => toInstant(timeOf(minute), DEFAULT_ZONE);
  const property = fc.property(story, (each) => {
    const openedAt = FIRST + each.start;
    let at = openedAt;
    const statuses = each.changes.map(({ wait, status }) => ({ at: (at += wait), status }));
    const replies = each.repliedAfter === null ? [] : [openedAt + each.repliedAfter];
    const now = Math.max(at, ...replies) + each.since;
    const commercial = { commercial_start: each.hours.opens * 60, commercial_end: each.hours.closes * 60 };
    const rules = {
      policies: [{ ...DEFAULT_POLICY, ...commercial, starts_on: '1970-01-01' }],
      holidays: each.days.map((day) => ({ day, name: 'Feriado', yearly: 0 })),
    };
    const { response, solution, paused } = deadlinesOf(
      {
        openedAt: instant(openedAt),
        phases: statuses.map((change) => ({ at: instant(change.at), phase: PHASES[change.status - 1] })),
        respondedAt: replies.length > 0 ? instant(replies[0]) : null,
      },
      each.target,
      each.always ? ROUND_THE_CLOCK : commercialCalendar(rules, DEFAULT_ZONE),
    );
    expect({
      response_due: response.due && toWallTime(response.due, DEFAULT_ZONE),
      solution_due: solution.due && toWallTime(solution.due, DEFAULT_ZONE),
      paused,
      response_met: wasMet(response, instant(now)),
      solution_met: wasMet(solution, instant(now)),
    }).toEqual(
      naiveSla({ ...each, openedAt, statuses, replies }, { ...each.hours, holidays: each.days }, now),
    );
  });
  await fc.assert(property, { seed: 20, numRuns: 500 });
});

const server = await serverForFile();
const admin = await server.signedIn('admin');

const terms = fc.record({ always: fc.boolean(), targets: fc.tuple(target, target, target, target) });
type Terms = typeof terms extends fc.Arbitrary<infer Value> ? Value : never;
const bodyOf = ({ always, targets }: Terms) => ({
  always,
  targets: targets.map((each, index) => ({ ...each, priority_id: index + 1 })),
});

const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ status: between(1, 4) }) },
  fc.record({ priority: between(1, 4) }),
  { weight: 2, arbitrary: fc.record({ says: fc.constantFrom('staff', 'note', 'client', 'takeBack') }) },
  fc.record({ holiday }),
  fc.record({ hours }),
  fc.record({ edit: terms }),
  fc.record({ moves: fc.constant(true) }),
);

test('stored deadlines agree with that count after every change that they depend on', async () => {
  const [withContract, without] = [await createClient(admin), await createClient(admin, { name: 'Avulso' })];
  const customers = [
    await server.signedIn('client', { client_id: without.id }),
    await server.signedIn('client', { client_id: withContract.id }),
  ];
  const contract = await createContract(admin, withContract.id);
  const [workPolicy] = (await admin.call(workPolicies.list, {})).data;
  const calendar = { holidays: [] as string[], opens: 480, closes: 1080 };
  const holidayIds = new Map<string, number>();

  async function toggleHoliday(day: string) {
    const id = holidayIds.get(day);
    if (id && holidayIds.delete(day)) await admin.call(holidays.remove, { params: { id } });
    else holidayIds.set(day, (await admin.call(holidays.create, { body: { name: 'Feriado', day } })).id);
    calendar.holidays = [...holidayIds.keys()];
  }

  const steps = fc.array(fc.record({ wait: minutes(1200), step }), { minLength: 8, maxLength: 12 });
  const property = fc.asyncProperty(
    minutes(7200),
    fc.tuple(terms, terms),
    steps,
    async (start, both, story) => {
      let now = FIRST + start;
      server.setClock(timeOf(now));
      const policies = [];
      for (const [index, each] of both.entries()) {
        const body = { ...bodyOf(each), name: crypto.randomUUID(), is_default: index === 0 };
        policies.push(await admin.call(slaPolicies.create, { body }));
      }
      await admin.call(contracts.update, { params: contract, body: { sla_policy_id: policies[1].id } });
      const params = await openTicket(admin, without.id);
      const history: Pick<NaiveTicket, 'openedAt' | 'statuses'> = { openedAt: now, statuses: [] };
      const replies: { id: number; at: number }[] = [];
      let [side, priority, status] = [0, 2, 1];
      const change = (body: object) => admin.call(tickets.update, { params, body });
      function become(next: number) {
        if (next !== status) history.statuses.push({ at: now, status: (status = next) });
      }
      async function say(who: string) {
        if (who === 'note') await reply(admin, params.id, 'Nota', { internal: 1 });
        if (who === 'staff') replies.push({ id: (await reply(admin, params.id, 'Olá')).id, at: now });
        if (who === 'client') await reply(customers[side], params.id, 'E então?');
        if (who === 'client' && status > 2) become(2);
        const interactionId = who === 'takeBack' && replies.shift()?.id;
        if (interactionId)
          await admin.call(ticketInteractions.makeInternal, { params: { ...params, interactionId } });
      }

      for (const { wait, step: next } of story) {
        server.setClock(timeOf((now += wait + 1)));
        if ('status' in next) become((await change({ status_id: next.status })).status_id);
        if ('priority' in next) await change({ priority_id: (priority = next.priority) });
        if ('says' in next) await say(next.says);
        if ('holiday' in next) await toggleHoliday(next.holiday);
        if ('moves' in next) await change({ client_id: [without, withContract][(side = 1 - side)].id });
        if ('edit' in next)
          for (const policy of policies)
            await admin.call(slaPolicies.update, { params: policy, body: bodyOf(next.edit) });
        if ('hours' in next) {
          const { opens, closes } = Object.assign(calendar, next.hours);
          const body = { commercial_start: opens * 60, commercial_end: closes * 60 };
          await admin.call(workPolicies.update, { params: workPolicy, body });
        }
        const { always, targets } = both[side];
        const ticket = {
          ...history,
          always,
          target: targets[priority - 1],
          replies: replies.map(({ at }) => at),
        };
        expect((await admin.call(tickets.show, { params })).sla).toEqual(naiveSla(ticket, calendar, now));
      }
    },
  );
  await fc.assert(property, { seed: 20, numRuns: 12, endOnFailure: true });
});
