import { useAppState } from '@renderer/stores/app-state';
import { call } from '@renderer/stores/call';
import { companyZone, now } from '@renderer/stores/clock';
import type { Doubt, Finding } from '@renderer/ui/form/doubts';
import { LIMITS } from '@shared/api/core/limits';
import { activities, type Activity } from '@shared/api/work/activities';
import { freeTime, longestFirst, startAfterEnds } from '@shared/domain/free-time';
import { MINUTE, overlapSeconds, toInstant, toWallTime, type Interval } from '@shared/domain/time';
import { intervalOf } from './timer/days';

type Other = Interval & { description: string };

const PATIENCE_MS = 3000;

const wallTime = (instant: number): string => toWallTime(instant, companyZone());
const clockOf = (instant: number): string => wallTime(instant).slice(11, 16);

async function readAround(userId: number | undefined, { start, end }: Interval): Promise<Activity[]> {
  // Whole days, since another server may list only what started in the period.
  const [from, to] = [`${wallTime(start).slice(0, 10)} 00:00:00`, wallTime(end)];
  if (userId === undefined || userId === useAppState.getState().user?.id) {
    const { current, data } = await call(activities.timer, { query: { start_date: from, end_date: to } });
    return current ? [current, ...data] : data;
  }
  const query = { user_id: userId, timestamp_start: from, timestamp_end: to, perPage: LIMITS.perPage };
  return (await call(activities.list, { query })).data;
}

function toOther(activity: Activity): Other {
  const { timestamp_start, timestamp_end, description } = activity;
  const { start, end } = intervalOf(activity, timestamp_end ?? timestamp_start, companyZone());
  return { start, end: timestamp_end ? end : now(), description };
}

function findOverlap(typed: Interval, all: Other[], isRunning: boolean): Finding | string | null {
  const ends = all.map(({ end }) => end);
  const span = { ...typed, start: startAfterEnds(typed, ends) };
  const others = all.filter((other) => overlapSeconds(other, span) > 0);
  const [first] = others.toSorted((a, b) => a.start - b.start);
  if (!first) return null;
  const more = others.length > 1 ? ` e mais ${others.length - 1}` : '';
  const message = `Este horário se sobrepõe a “${first.description}” (${clockOf(first.start)} – ${clockOf(first.end)})${more}. O tempo em comum seria lançado, e cobrado, duas vezes.`;
  // A running timer can give way only at its start.
  const [free] = longestFirst(freeTime(span, others)).filter(({ start, end }) =>
    isRunning ? end === span.end : end - start >= MINUTE,
  );
  if (!free) return message;
  const timestamp_start = wallTime(free.start);
  const fix = isRunning
    ? { label: `Começar às ${clockOf(free.start)}`, values: { timestamp_start } }
    : {
        label: `Ajustar para ${clockOf(free.start)} – ${clockOf(free.end)}`,
        values: { timestamp_start, timestamp_end: wallTime(free.end) },
      };
  return { message, fix };
}

/** Asks about times that the person's other activities already cover, and offers the longest part that is free. */
export const overlapDoubt = (isReplaced: (other: Activity) => boolean = () => false): Doubt => ({
  fields: ['timestamp_start', 'timestamp_end'],
  async find({ timestamp_start: start, timestamp_end: end }, record) {
    if (typeof start !== 'string') return null;
    const isRunning = typeof end !== 'string';
    const span = {
      start: toInstant(start, companyZone()),
      end: isRunning ? now() : toInstant(end, companyZone()),
    };
    if (span.end <= span.start) return null;
    const around = await readAround(record?.user_id as number | undefined, span);
    const others = around.filter((other) => other.id !== record?.id && !isReplaced(other));
    return findOverlap(span, others.map(toOther), isRunning);
  },
});

/** For the timer, which takes entries with no server and so does not wait long for one. */
export const briefly = (doubt: Doubt): Doubt => ({
  ...doubt,
  find: (valid, record) =>
    Promise.race([
      doubt.find(valid, record),
      new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null)),
    ]),
});
