import * as v from 'valibot';
import type { Instant } from '../domain/time';

/** What is being timed. It carries the names too, so that the tray can show it with no server. */
export const timerWork = v.object({
  project_id: v.nullable(v.number()),
  type_id: v.number(),
  description: v.string(),
  names: v.object({ project: v.nullable(v.string()), client: v.nullable(v.string()), type: v.string() }),
});
export type TimerWork = v.InferOutput<typeof timerWork>;

export interface TimerState {
  /** `activityId` is null until the server has stored the start. */
  running: { activityId: number | null; work: TimerWork; start: Instant } | null;
  /** Add it to this computer's clock, in milliseconds, to get the server's. */
  clockOffsetMs: number;
  /** Distinct work of the last days, newest first, to resume. */
  recent: TimerWork[];
}
