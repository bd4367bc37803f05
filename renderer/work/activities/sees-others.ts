import { useCan } from '@renderer/stores/access';
import { useHasAdditions } from '@renderer/stores/app-state';

/** The specification has no permission for everyone's hours, so there the server alone decides. */
export function useSeesOthers(): boolean {
  const [holdsAll, knowsAll] = [useCan('activities.all'), useHasAdditions()];
  return holdsAll || !knowsAll;
}
