import { can } from '@renderer/stores/access';
import { useAppState } from '@renderer/stores/app-state';
import { failureOf } from '@renderer/stores/ask';
import { call } from '@renderer/stores/call';
import { companyZone, now } from '@renderer/stores/clock';
import type { Doubt, Finding } from '@renderer/ui/form/doubts';
import { showFailure } from '@renderer/ui/notify';
import { createIntention } from '@renderer/ui/writing/intention';
import { LIMITS } from '@shared/api/core/limits';
import { activities, type Activity } from '@shared/api/work/activities';
import { freeTime, lengthOf, longestFirst, startAfterEnds } from '@shared/domain/free-time';
import { MINUTE, overlapSeconds, toInstant, toWallTime, type Interval } from '@shared/domain/time';
import { intervalOf } from './timer/days';

type Other = Interval & { id: number; description: string };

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
  const { id, timestamp_start, timestamp_end, description } = activity;
  const { start, end } = intervalOf(activity, timestamp_end ?? timestamp_start, companyZone());
  return { id, start, end: timestamp_end ? end : now(), description };
}

async function cutOut(others: Other[], { start, end }: Interval): Promise<void> {
  const body = {
    ids: others.map(({ id }) => id),
    timestamp_start: wallTime(start),
    timestamp_end: wallTime(end),
  };
  try {
    await createIntention().run(({ write }) => write(activities.giveWay, { body }));
  } catch (error) {
    showFailure(`As horas continuam sobrepostas. ${failureOf(error).message}`);
  }
}

/** For times with no free part: the others give them up, or share them where one would be left with nothing. */
function takeOver(span: Interval, others: Other[], message: string): Finding | string {
  if (!can(useAppState.getState(), activities.giveWay)) return message;
  const [swallowed] = others.filter((other) => lengthOf(other) - overlapSeconds(other, span) < MINUTE);
  if (!swallowed) {
    const label = `Descontar ${others.length > 1 ? 'das outras' : 'da outra'}`;
    return { message, fix: { label, values: {}, afterSave: () => cutOut(others, span) } };
  }
  const end = Math.min(span.end, swallowed.end);
  const half = { start: end - Math.floor(overlapSeconds(swallowed, span) / 2 / MINUTE) * MINUTE, end };
  if (lengthOf(half) === 0) return message;
  const fix = {
    label: `Dividir: ficar com ${clockOf(half.start)} – ${clockOf(end)}`,
    values: { timestamp_start: wallTime(half.start), timestamp_end: wallTime(end) },
    afterSave: () => cutOut([swallowed], half),
  };
  return { message, fix };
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
  if (!free) return isRunning ? message : takeOver(span, others, message);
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
