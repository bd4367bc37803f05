import { invalidate, useQuery, type QueryState } from '@renderer/stores/queries';
import { imports, type Import } from '@shared/api/imports/imports';
import { useEffect, useState } from 'react';

const FOLLOW_MS = 500;

export const isUnderWay = ({ status }: Import): boolean => status === 'queued' || status === 'running';

/** An import, followed for as long as the server works on it. */
export function useImport(id: number): QueryState<Import> {
  const [following, setFollowing] = useState(false);
  const query = useQuery(imports.show, { params: { id } }, { refreshMs: following ? FOLLOW_MS : undefined });
  const underWay = query.data !== undefined && isUnderWay(query.data);
  if (underWay !== following) setFollowing(underWay);
  // Its rows arrive long after the call that queued it.
  useEffect(() => (following ? invalidate : undefined), [following]);
  return query;
}
