import { companyZone, now } from '@renderer/stores/clock';
import type { QueryState } from '@renderer/stores/queries';
import { useTimer } from '@renderer/stores/timer';
import type { Reply } from '@shared/api/core/endpoint';
import type { activities } from '@shared/api/work/activities';
import { DAY } from '@shared/domain/time';
import { entryOf, isFinished, withEdits, withQueued, type FinishedEntry } from '@shared/timer/entries';
import { RECENT_DAYS, waitingEdits, type QueuedEdits } from '@shared/timer/state';
import { useMemo, useState } from 'react';

/** Edits that the server has just stored stay until the screen has read it again, or the old values would flash. */
function useShownBatches(isReloading: boolean): QueuedEdits[] {
  const batches = useTimer((state) => state.batches);
  const [shown, setShown] = useState({ batches, isReloading, all: batches });
  if (shown.batches === batches && shown.isReloading === isReloading) return shown.all;
  const hasLeft = ({ uuid }: QueuedEdits): boolean => !batches.some((batch) => batch.uuid === uuid);
  const all = isReloading ? [...shown.all.filter(hasLeft), ...batches] : batches;
  setShown({ batches, isReloading, all });
  return all;
}

/**
 * The user's finished activities, in no order, with what is queued on this computer already applied. With no server,
 * the last days come from this computer, whatever the query's period; with `isEager`, also until it first answers.
 * Undefined until there is something to show.
 */
export function useEntries(
  { data, error, loading }: QueryState<Reply<typeof activities.timer>>,
  { isEager = false } = {},
): FinishedEntry[] | undefined {
  const batches = useShownBatches(loading);
  const queued = useTimer((state) => state.queued);
  const kept = useTimer((state) => (error || (isEager && !data) ? state.entries : null));
  const stored = useMemo(
    () =>
      data &&
      [...data.data, ...(data.current ? [data.current] : [])].map((row) => entryOf(row, companyZone())),
    [data],
  );
  return useMemo(() => {
    const read = stored && withEdits(withQueued(stored, queued), waitingEdits(batches)).filter(isFinished);
    if (!kept?.length) return read;
    const [from, until] = [now() - RECENT_DAYS * DAY, now()];
    return withQueued(read?.filter(({ start }) => start < from || start > until) ?? [], kept).filter(
      isFinished,
    );
  }, [stored, queued, batches, kept]);
}
