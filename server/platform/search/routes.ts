import { accessLevel } from '@shared/api/core/access';
import { search, type FoundRecord } from '@shared/api/platform/search';
import { route } from '../../http/route';
import { MATCHES_PER_KIND, type Findable, type SearchScope } from './matching';

const FINDABLES = Object.values(
  import.meta.glob<Findable>('../../**/findable.ts', { eager: true, import: 'findable' }),
).toSorted((a, b) => a.kind.localeCompare(b.kind));

async function findOfKind(scope: SearchScope, { kind, calls, find }: Findable): Promise<FoundRecord[]> {
  if ([calls.list, calls.show].some((call) => accessLevel(scope.actor, call) !== 'full')) return [];
  const matches = await find(scope);
  return matches.slice(0, MATCHES_PER_KIND).map(({ id, title, detail }) => ({ kind, id, title, detail }));
}

export const routes = [
  route(search.records, async (context) => {
    const scope = { ...context, search: context.query.search };
    return { data: (await Promise.all(FINDABLES.map((findable) => findOfKind(scope, findable)))).flat() };
  }),
];
