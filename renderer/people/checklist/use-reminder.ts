import { useAppState } from '@renderer/stores/app-state';
import { useQuery, type QueryState } from '@renderer/stores/queries';
import { useRemembered } from '@renderer/stores/remembered';
import { installation, type Checklist } from '@shared/api/people/installation';
import { progressOf, useSteps } from './steps';

interface Reminder {
  query: QueryState<Checklist>;
  progress: string;
  hide: () => void;
}

/** Null when nothing is left to do or the person has hidden it, and in the example data, which nobody sets up. */
export function useReminder(): Reminder | null {
  const [isHidden, setHidden] = useRemembered('checklist:hidden', false);
  const isExample = useAppState(({ capabilities }) => Boolean(capabilities?.example_accounts.length));
  const query = useQuery(installation.checklist, isHidden || isExample ? null : {});
  const steps = useSteps();
  const done = query.data;
  if (!done || steps.every(({ name }) => done[name])) return null;
  return { query, progress: progressOf(steps, done), hide: () => setHidden(true) };
}
