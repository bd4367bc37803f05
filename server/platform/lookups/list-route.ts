import type { Endpoint, Reply } from '@shared/api/core/endpoint';
import { presentLookup } from '../../core/present';
import type { Row } from '../../core/records';
import { paginate, type Paging } from '../../db/lists';
import type { Route } from '../../http/route';
import type { LookupDeclaration, LookupTable } from './declaration';
import { extrasOf, selectRows } from './queries';

/** Serves a `lookupEndpoint`: the rows in their order, with the declared columns beside name and colour. */
export const lookupRoute = <E extends Endpoint, Table extends LookupTable>(
  endpoint: E &
    (Reply<E> extends { data: (infer Sent)[] } ? (Row<Table> extends Sent ? unknown : never) : never),
  list: LookupDeclaration<Table>,
): Route => ({
  endpoint,
  handle: ({ db, query }) =>
    paginate(selectRows(db, list as LookupDeclaration), query as unknown as Paging, (rows) =>
      rows.map((row) => ({ ...presentLookup(row), ...extrasOf(list as LookupDeclaration, row) })),
    ),
});
