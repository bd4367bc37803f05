import { activities, type Activity } from '../api/work/activities';
import { activityEdits } from '../api/work/activity-edits';
import type { RunningQuota } from '../api/work/contracts';
import type { RunningBudget } from '../api/work/projects';
import type { BodyInput, Reply } from '../api/core/endpoint';
import type { Result } from '../api/core/request';
import { Adapter } from '../client/adapter';
import { ok } from '../client/results';
import type { Account } from '../client/session-state';
import { call, type Send } from '../client/transport';
import { DAY, dayInterval, dayOf, type Instant, type Interval } from '../domain/time';
import { entryOf, type TimeEntry } from './entries';
import type { Entry } from './ledger';
import type { TimerBudget, TimerQuota } from './state';

export interface StoredActivity extends TimeEntry {
  activityId: number;
  /** Undefined where the server does not say. */
  isHandedOver?: boolean;
  /** Only on the running one. */
  quota?: TimerQuota;
  budget?: TimerBudget;
}

const withBudget = (running: StoredActivity, budget: RunningBudget | null | undefined): StoredActivity =>
  budget
    ? { ...running, budget: { ...budget, activityId: running.activityId, countsFrom: running.start } }
    : running;

/** The timer's calls, in instants, for our server or for one that speaks only the specification. */
export interface Remote {
  /** Whether creating the same entry twice is harmless. */
  knowsUuids: boolean;
  zone: string;
  /** The running activity and those around the period, newest first. */
  read: (period: Interval) => Promise<Result<StoredActivity[]>>;
  create: (entry: Entry) => Promise<Result<StoredActivity>>;
  stop: (activityId: number, end: Instant) => Promise<Result<unknown>>;
  edit: (
    body: BodyInput<typeof activityEdits.apply>,
    key: string,
  ) => Promise<Result<Reply<typeof activityEdits.apply>>>;
}

export function createRemote(send: Send, account: Account): Remote {
  const server = new Adapter(account);
  const { zone, recognisesRepeats: knowsUuids } = server;

  const parse = (activity: Activity): StoredActivity => ({
    ...entryOf(activity, zone),
    activityId: activity.id,
    isHandedOver: activity.handed_over,
  });

  function withQuota(running: StoredActivity, quota: RunningQuota | null | undefined): StoredActivity {
    if (!quota) return running;
    const countsFrom = Math.max(running.start, dayInterval(quota.from, zone).start);
    const countsUntil = dayInterval(quota.to, zone).end;
    return { ...running, quota: { ...quota, activityId: running.activityId, countsFrom, countsUntil } };
  }

  return {
    knowsUuids,
    zone,
    async read({ start, end }) {
      const query = {
        start_date: `${dayOf(start, zone)} 00:00:00`,
        end_date: `${dayOf(end + DAY, zone)} 23:59:59`,
      };
      const reply = await call(send, activities.timer, { query });
      if (!reply.ok) return reply;
      const { current, data, quota, budget } = reply.value;
      const running = current ? [withBudget(withQuota(parse(current), quota), budget)] : [];
      return ok([...running, ...data.map(parse)].toSorted((a, b) => b.start - a.start));
    },
    async create({ uuid, work, start, end, mode }) {
      const body = {
        project_id: work.project_id ?? '',
        type_id: work.type_id,
        description: work.description,
        timestamp_start: server.printInstant(start),
        timestamp_end: end === null ? undefined : server.printInstant(end),
        mode,
        uuid,
        user_id: account.user.id,
        ticket_id: work.ticket_id,
        billable: work.billable,
      } satisfies BodyInput<typeof activities.create>;
      // A key belongs to one body, and an entry's body changes when it stops.
      const idempotencyKey = knowsUuids ? `${uuid}-${end ?? 'running'}` : undefined;
      const reply = await send(server.request(activities.create, { body, idempotencyKey }));
      return reply.ok ? ok(parse(reply.value as Activity)) : reply;
    },
    edit: (body, idempotencyKey) => call(send, activityEdits.apply, { body, idempotencyKey }),
    stop: (id, end) =>
      call(send, activities.update, { params: { id }, body: { timestamp_end: server.printInstant(end) } }),
  };
}
