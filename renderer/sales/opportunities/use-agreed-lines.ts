import { useQuery, type QueryState } from '@renderer/stores/queries';
import { LIMITS } from '@shared/api/core/limits';
import { proposals } from '@shared/api/sales/proposals';
import { agreedLines, type AgreedLine } from '@shared/domain/proposal-lines';

export function useAgreedLines(opportunityId: number): QueryState<AgreedLine[]> {
  const query = useQuery(proposals.list, { params: { opportunityId }, query: { perPage: LIMITS.perPage } });
  return { ...query, data: query.data && agreedLines(query.data.data) };
}
