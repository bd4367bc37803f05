import type { Failure, Result } from '../api/core/request';
import { fail, ok } from '../client/results';
import { counted } from '../domain/counts';
import { formatWallTime, toWallTime } from '../domain/time';
import type { Change } from './deliver';
import { changeBatch, removeBatch, requestOf, type Batch } from './edit-queue';
import { afterEdits, withEdits, type EntryEdit, type TimeEntry } from './entries';
import { timerEntry, type Ledger } from './ledger';
import type { Remote } from './remote';

const NAMED = 5;

/** Names the frozen activities that a change of many left alone. */
export function describeLeftAlone(left: { entry: TimeEntry; reason: string }[], zone: string): string {
  const named = left.slice(0, NAMED).map(({ entry, reason }) => {
    const start = formatWallTime(toWallTime(entry.start, zone), 'minutes');
    return `“${entry.work.description}” (${start}): ${reason}`;
  });
  return [
    `${counted(left.length, 'atividade ficou como estava', 'atividades ficaram como estavam')}.`,
    ...named,
    ...(left.length > NAMED ? [`E mais ${left.length - NAMED}.`] : []),
  ].join('\n');
}

/** What this computer knows of the server takes the edits in, since the next reading may be long in coming. */
function withStored(ledger: Ledger, edits: EntryEdit[]): Ledger {
  const { current, known } = ledger;
  const timer = current && afterEdits(timerEntry(current), edits);
  return {
    ...ledger,
    known: withEdits(known, edits),
    current: current && timer ? { ...current, work: timer.work, start: timer.start } : null,
  };
}

/** `rest` is the refusal of the edits that the server skipped, which stay in the batch. */
export async function deliverBatch(
  remote: Remote,
  batch: Batch,
): Promise<Result<{ change: Change; rest?: Failure }>> {
  const reply = await remote.edit(requestOf(batch), batch.uuid);
  if (!reply.ok) return reply;
  const reasons = new Map(reply.value.skipped.map(({ index, reason }) => [batch.edits[index], reason]));
  const stored = batch.edits.filter((edit) => !reasons.has(edit));
  const edits = batch.edits.filter((edit) => reasons.has(edit));
  if (edits.length === 0)
    return ok({ change: (ledger) => removeBatch(withStored(ledger, stored), batch.uuid) });
  const left = edits.map((edit) => ({ entry: edit.entry, reason: reasons.get(edit) ?? '' }));
  return ok({
    change: (ledger) => changeBatch(withStored(ledger, stored), batch.uuid, { edits }),
    rest: fail('FROZEN', describeLeftAlone(left, remote.zone), 409).failure,
  });
}
