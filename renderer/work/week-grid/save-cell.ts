import { adapter } from '@renderer/stores/app-state';
import { invalidate } from '@renderer/stores/queries';
import { activities } from '@shared/api/work/activities';
import type { Writer } from '@shared/client/writing/types';
import { addDays } from '@shared/domain/calendar';
import { planEdit, type CellEdit, type Objection, type Placement } from '@shared/domain/week-grid';
import type { TimerWork } from '@shared/timer/state';
import { readEntries } from './entries';

function store(writer: Writer, work: TimerWork, { removed, moved, created }: Placement): Promise<void> {
  const { write, together } = writer;
  const server = adapter();
  const { project_id, ticket_id, type_id, description, billable } = work;
  const filing = { project_id, ticket_id, type_id, description, billable, mode: 'manual' } as const;
  const timesOf = ({ start, end, placed }: Placement['created'][number]) => ({
    timestamp_start: server.printInstant(start),
    timestamp_end: server.printInstant(end),
    placed,
  });
  return together(async () => {
    for (const id of removed) await write(activities.remove, { params: { id } });
    for (const span of moved)
      await write(activities.update, { params: { id: span.id }, body: timesOf(span) });
    for (const [step, span] of created.entries())
      await write(activities.create, { body: { ...filing, ...timesOf(span) } }, { step });
  });
}

/**
 * Answers why the edit cannot be made, or null once it is stored. The day is read afresh, so that a repeat after
 * a lost answer creates nothing twice, and with the days around it, whose nights reach into it.
 */
export async function saveCell(
  writer: Writer,
  userId: number,
  work: TimerWork,
  edit: CellEdit,
): Promise<Objection | null> {
  const entries = await readEntries(userId, { from: addDays(edit.day, -1), to: addDays(edit.day, 1) });
  const plan = planEdit(entries, edit, adapter().zone);
  if (plan.action === 'write') await store(writer, work, plan);
  else invalidate();
  return 'reason' in plan ? plan : null;
}
