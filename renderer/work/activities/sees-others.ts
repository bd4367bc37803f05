import { useCan, useOffers } from '@renderer/stores/access';
import { BASELINE } from '@shared/api/core/additions';

/** The specification has no permission for everyone's hours, so there the server alone decides. */
export function useSeesOthers(): boolean {
  const [holdsAll, knowsAll] = [useCan('activities.all'), useOffers(BASELINE)];
  return holdsAll || !knowsAll;
}
