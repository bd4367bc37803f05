import { can } from '@renderer/stores/access';
import { useAppState } from '@renderer/stores/app-state';
import { activityEdits } from '@shared/api/work/activity-edits';
import type { AppState } from '@shared/ipc';
import type { TimeEntry } from '@shared/timer/entries';

export interface Rights {
  /** Its description and type. */
  describe: boolean;
  /** Its times, its project and whether it is billable; and split it. */
  change: boolean;
  remove: boolean;
}

/** Edits go through the timer's queue, and need a server that takes them. */
const usesQueue = (state: AppState): boolean =>
  can(state, activityEdits.apply) && can(state, 'activities.timer');

export const useMayEdit = (): boolean =>
  useAppState((state) => usesQueue(state) && can(state, 'activities.update'));

export const useMayRemove = (): boolean =>
  useAppState((state) => usesQueue(state) && can(state, 'activities.destroy'));

export function useRights(entry: TimeEntry): Rights {
  const mayEdit = useAppState(
    (state) => usesQueue(state) && (entry.end === null || can(state, 'activities.update')),
  );
  const isOpen = !entry.locked && !entry.invoiceNumber;
  return { describe: mayEdit && !entry.locked, change: mayEdit && isOpen, remove: useMayRemove() && isOpen };
}
