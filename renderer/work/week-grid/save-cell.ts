import { adapter } from '@renderer/stores/app-state';
import { invalidate } from '@renderer/stores/queries';
import { activities } from '@shared/api/work/activities';
import type { Write } from '@shared/client/writing/types';
import { planEdit, type CellEdit } from '@shared/domain/week-grid';
import type { TimerWork } from '@shared/timer/state';
import { readEntries } from './entries';

/**
 * Answers why the edit cannot be made, or null once it is stored. The day is read afresh, so that a
 * repeat after a lost answer creates nothing twice.
 */
export async function saveCell(
  write: Write,
  userId: number,
  work: TimerWork,
  edit: CellEdit,
): Promise<string | null> {
  const entries = await readEntries(userId, { from: edit.day, to: edit.day });
  const server = adapter();
  const plan = planEdit(entries, edit, server.zone);
  if (plan.action === 'keep' || plan.action === 'refuse') {
    invalidate();
    return plan.action === 'refuse' ? plan.reason : null;
  }
  if (plan.action === 'remove') {
    await write(activities.remove, { params: { id: plan.id } });
    return null;
  }
  const times = {
    timestamp_start: server.printInstant(plan.span.start),
    timestamp_end: server.printInstant(plan.span.end),
  };
  if (plan.action === 'move') {
    await write(activities.update, { params: { id: plan.id }, body: times });
  } else {
    const { project_id, ticket_id, type_id, description } = work;
    const body = { ...times, project_id, ticket_id, type_id, description, mode: 'manual' } as const;
    await write(activities.create, { body });
  }
  return null;
}
