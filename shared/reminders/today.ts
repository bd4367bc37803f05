// Today as the tray and the reminders see it, with the window closed and even with no server.
import { hasAccess } from '../api/core/access';
import { hoursBank, type WorkedDay } from '../api/work/hours-bank';
import { Adapter } from '../client/adapter';
import { tryWrite, type Clock, type Storage } from '../client/ports';
import type { Account, AccountSession } from '../client/session-state';
import { call, type Send } from '../client/transport';
import { addDays, type Day } from '../domain/calendar';
import { sumOf } from '../domain/rows';
import { atClockTime, dayInterval, dayOf, overlapSeconds, type Instant, type Interval } from '../domain/time';
import { workDay } from '../domain/work-policy';
import { isFinished, withEdits, type TimeEntry } from '../timer/entries';
import { createRemote } from '../timer/remote';
import { unstoredIntervals, waitingEdits, type TimerState } from '../timer/state';
import type { Duty, Situation } from './rules';

type PlannedDay = Pick<WorkedDay, 'day' | 'scheduled' | 'expected' | 'commercial_start' | 'commercial_end'>;

interface Kept {
  /** Release 0.1.0 kept only their times. */
  finished: (Interval & Partial<TimeEntry>)[];
  plan: PlannedDay[];
}

export interface TodayFigures extends Situation {
  /** Every activity's seconds since midnight, as on the timer screen. */
  total: number;
}

interface TodayOptions {
  session: AccountSession;
  timer: { readonly state: TimerState };
  storage: Storage;
  now: Clock;
}

/** Enough for an outage to know its holidays and absences. */
const DAYS_AHEAD = 7;
const PLAN_FRESH_FOR_MS = 15 * 60_000;

const keyOf = ({ key }: Account): string => `today:${key}`;

async function readPlan(send: Send, account: Account, from: Day): Promise<PlannedDay[] | null> {
  if (!new Adapter(account).offers(hoursBank.days.addition)) {
    const common = workDay(from);
    return [planned({ ...common, ...common.policy })];
  }
  const reply = await call(send, hoursBank.days, { query: { from, to: addDays(from, DAYS_AHEAD) } });
  return reply.ok ? reply.value.data.map(planned) : null;
}

function planned({ day, scheduled, expected, commercial_start, commercial_end }: PlannedDay): PlannedDay {
  return { day, scheduled, expected, commercial_start, commercial_end };
}

function dutyOf(
  { day, scheduled, expected, commercial_start, commercial_end }: PlannedDay,
  zone: string,
): Duty {
  const commercial = {
    start: atClockTime(day, commercial_start, zone),
    end: atClockTime(day, commercial_end, zone),
  };
  return { day, expected, isPartial: expected < scheduled, commercial };
}

function coveredIn(day: Interval, intervals: Interval[]): number {
  let [covered, until] = [0, day.start];
  for (const interval of intervals.toSorted((a, b) => a.start - b.start)) {
    covered += overlapSeconds(interval, { start: until, end: day.end });
    until = Math.max(until, interval.end);
  }
  return covered;
}

export class Today {
  private kept: { key: string; value: Kept } | null = null;
  private planRead = { about: '', at: 0 };
  private asked = 0;

  constructor(private readonly options: TodayOptions) {}

  /** Null for someone signed out, or with no timer. */
  get figures(): TodayFigures | null {
    const account = this.account();
    if (!account) return null;
    const { state } = this.options.timer;
    const { finished: stored, plan } = this.read(account);
    const entries = stored.map((entry) => ({ id: null, uuid: null, ...entry }) as TimeEntry);
    const finished = withEdits(entries, waitingEdits(state.batches)).filter(isFinished);
    const now = this.instant(account);
    const today = dayOf(now, account.zone);
    const day = dayInterval(today, account.zone);
    const intervals = [...finished, ...unstoredIntervals(finished, state, now)];
    const plannedDay = plan.find((each) => each.day === today);
    return {
      now,
      duty: plannedDay ? dutyOf(plannedDay, account.zone) : null,
      total: sumOf(intervals, (interval) => overlapSeconds(interval, day)),
      worked: coveredIn(day, intervals),
      runningSince: state.running?.start ?? null,
      stoppedSince: Math.max(
        day.start,
        ...intervals.filter(({ start }) => start <= now).map(({ end }) => end),
      ),
    };
  }

  /** What the server does not answer stays as it was. */
  async refresh(): Promise<void> {
    const account = this.account();
    if (!account) return;
    const { session, storage, now } = this.options;
    const send: Send = (request) => session.sendAs(account.key, request);
    const today = dayOf(this.instant(account), account.zone);
    const day = dayInterval(today, account.zone);
    const about = `${account.key}:${today}`;
    const isPlanFresh =
      this.planRead.about === about && Math.abs(now() - this.planRead.at) < PLAN_FRESH_FOR_MS;
    const turn = ++this.asked;
    // Another server may list only what started in the period, so yesterday is asked for too.
    const [stored, plan] = await Promise.all([
      createRemote(send, account).read({ start: day.start - 1, end: day.start }),
      isPlanFresh ? null : readPlan(send, account, today),
    ]);
    if (turn !== this.asked) return;
    if (plan) this.planRead = { about, at: now() };
    const before = this.read(account);
    const finished = stored.ok
      ? stored.value.filter(isFinished).filter(({ end }) => end > day.start)
      : before.finished;
    const value = { finished, plan: plan ?? before.plan };
    if (JSON.stringify(value) === JSON.stringify(before)) return;
    this.kept = { key: account.key, value };
    tryWrite(storage, keyOf(account), value);
  }

  private account(): Account | null {
    const { account } = this.options.session;
    return account && hasAccess(account.user, 'activities.timer') ? account : null;
  }

  private instant({ clockOffsetMs }: Account): Instant {
    return Math.floor((this.options.now() + clockOffsetMs) / 1000);
  }

  private read(account: Account): Kept {
    if (this.kept?.key !== account.key) {
      const saved = this.options.storage.read(keyOf(account)) as Kept | undefined;
      this.kept = { key: account.key, value: saved ?? { finished: [], plan: [] } };
    }
    return this.kept.value;
  }
}
