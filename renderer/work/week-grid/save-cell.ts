import { useAppState } from '@renderer/stores/app-state';
import { call } from '@renderer/stores/call';
import { companyZone } from '@renderer/stores/clock';
import { invalidate } from '@renderer/stores/queries';
import { activities } from '@shared/api/work/activities';
import { toIso, toWallTime, type Instant } from '@shared/domain/time';
import { planEdit, type CellEdit } from '@shared/domain/week-grid';
import type { TimerWork } from '@shared/timer/state';
import { readEntries } from './entries';

/** Only our server takes ISO 8601, which stays exact when the clocks go back. */
const print = (instant: Instant): string =>
  useAppState.getState().capabilities ? toIso(instant) : toWallTime(instant, companyZone());

/**
 * Answers why the edit cannot be made, or null once it is stored. The day is read afresh, so that a
 * repeat after a lost answer creates nothing twice.
 */
export async function saveCell(userId: number, work: TimerWork, edit: CellEdit): Promise<string | null> {
  const entries = await readEntries(userId, { from: edit.day, to: edit.day });
  const plan = planEdit(entries, edit, companyZone());
  if (plan.action === 'keep' || plan.action === 'refuse') {
    invalidate();
    return plan.action === 'refuse' ? plan.reason : null;
  }
  if (plan.action === 'remove') {
    await call(activities.remove, { params: { id: plan.id } });
    return null;
  }
  const times = { timestamp_start: print(plan.span.start), timestamp_end: print(plan.span.end) };
  if (plan.action === 'move') {
    await call(activities.update, { params: { id: plan.id }, body: times });
  } else {
    const { project_id, ticket_id, type_id, description } = work;
    const body = { ...times, project_id, ticket_id, type_id, description, mode: 'manual' } as const;
    await call(activities.create, { body });
  }
  return null;
}
