// Brings the server up to date with one entry. Every step may be repeated after a crash or a lost reply.
import type { Failure, Result } from '../api/core/request';
import { isOutage, ok } from '../client/results';
import { randomUuid } from '../client/uuid';
import { MINUTE, type Instant } from '../domain/time';
import { changeEntry, removeEntry, type Entry, type Ledger } from './ledger';
import type { Remote, StoredActivity } from './remote';
import { isSameWork } from './state';

/** Applied to the ledger as it is when the reply arrives: the user may have acted meanwhile. */
export type Change = (ledger: Ledger) => Ledger;

/** The server looked at the entry and said no, so sending it unchanged would not help. */
export const isRefusal = (failure: Failure): boolean =>
  !isOutage(failure) &&
  failure.code !== 'ENROLMENT_REQUIRED' &&
  failure.status >= 400 &&
  failure.status < 500 &&
  ![401, 408, 429].includes(failure.status);

/**
 * Entries go in order, but for one case. A stop caused by the next start follows that start, on a server that
 * hands the timer over by itself: sent first, it would pass for a person's stop with a computer that knows better.
 */
export function nextEntry({ entries }: Ledger, remote: Remote): Entry | undefined {
  const [first, second] = entries.filter(({ refusal }) => !refusal);
  const isStart = second?.activityId === null && !second.cut;
  const isHandOver = first?.activityId && isStart && second.start === first.end;
  return isHandOver && remote.knowsUuids ? second : first;
}

export function deliver(remote: Remote, entry: Entry): Promise<Result<Change>> {
  const { activityId, end, cut } = entry;
  if (cut && end !== null) return deliverCut(remote, { ...entry, end, cut });
  return activityId === null || end === null
    ? deliverStart(remote, entry)
    : deliverStop(remote, { ...entry, activityId, end });
}

async function deliverStart(remote: Remote, entry: Entry): Promise<Result<Change>> {
  const found =
    entry.attempted && !remote.knowsUuids ? await findEarlierAttempt(remote, entry) : ok(undefined);
  if (!found.ok) return found;
  const stored = found.value ? ok(found.value) : await remote.create(entry);
  if (!stored.ok) return stored;
  const { activityId, work, start, end } = stored.value;
  return ok((ledger) => {
    const wantedEnd = ledger.entries.find(({ uuid }) => uuid === entry.uuid)?.end ?? null;
    if (wantedEnd !== null && wantedEnd !== end) return changeEntry(ledger, entry.uuid, { activityId });
    const current = end === null ? { activityId, uuid: entry.uuid, work, start } : ledger.current;
    return { ...removeEntry(ledger, entry.uuid), current };
  });
}

async function findEarlierAttempt(remote: Remote, entry: Entry): Promise<Result<StoredActivity | undefined>> {
  const known = await remote.read({ start: entry.start, end: entry.start });
  if (!known.ok) return known;
  const isTwin = ({ start, end, work }: StoredActivity): boolean =>
    start === entry.start && isSameWork(work, entry.work) && (entry.mode === 'auto' || end === entry.end);
  return ok(known.value.find(isTwin));
}

async function deliverStop(
  remote: Remote,
  entry: Entry & { activityId: number; end: Instant },
): Promise<Result<Change>> {
  const known = await remote.read(entry);
  if (!known.ok) return known;
  const stored = known.value.find(({ activityId }) => activityId === entry.activityId);
  const forget = (ledger: Ledger): Ledger =>
    ledger.current?.activityId === entry.activityId ? { ...ledger, current: null } : ledger;
  /** The user decides whether these seconds become an activity of their own. */
  const setAside = (start: Instant, refusal: string): Result<Change> =>
    ok((ledger) => ({
      ...forget(ledger),
      entries: ledger.entries.map((other) =>
        other.uuid === entry.uuid
          ? {
              ...other,
              uuid: randomUuid(),
              activityId: null,
              activityUuid: undefined,
              attempted: false,
              start,
              refusal,
            }
          : other,
      ),
    }));

  if (!stored)
    return setAside(entry.start, 'A atividade foi removida do servidor enquanto o timer contava aqui.');
  if (stored.end !== null && entry.end - stored.end > MINUTE) {
    return setAside(stored.end, 'O timer foi parado em outro lugar, mas continuou contando aqui.');
  }
  // An end that was set by another activity's start, and not by a person, gives way to the earlier stop.
  const isHandedOver = stored.isHandedOver === true || known.value.some(({ start }) => start === stored.end);
  const ranOn = stored.end !== null && stored.end > entry.end && isHandedOver;
  if (stored.end === null || ranOn) {
    const stopped = await remote.stop(entry.activityId, entry.end);
    if (!stopped.ok) return stopped;
  }
  return ok((ledger) => removeEntry(forget(ledger), entry.uuid));
}

/** An activity whose times someone has changed since is left as they made it. */
async function deliverCut(
  remote: Remote,
  entry: Entry & Required<Pick<Entry, 'cut'>> & { end: Instant },
): Promise<Result<Change>> {
  const { uuid, cut } = entry;
  const known = await remote.read(entry);
  if (!known.ok) return known;
  const stored = known.value.find(
    ({ start, end }) => start === entry.start && (end === cut.end || end === entry.end),
  );
  // Noted first: if the reply is lost and the shortened part is then edited, the rest must still be stored.
  if (stored && !cut.isBegun)
    return ok((ledger) => changeEntry(ledger, uuid, { work: stored.work, cut: { ...cut, isBegun: true } }));
  if (stored?.end === cut.end) {
    const shortened = await remote.stop(stored.activityId, entry.end);
    if (!shortened.ok) return shortened;
  }
  if (!cut.isBegun || cut.rest === null) return ok((ledger) => removeEntry(ledger, uuid));
  const rest = { start: cut.rest, end: cut.end, cut: undefined, attempted: false };
  return ok((ledger) => changeEntry(ledger, uuid, rest));
}
