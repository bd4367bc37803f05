import type { Body, Endpoint, Query, Reply } from '@shared/api/core/endpoint';
import { REMOVED } from '../core/present';
import { deleteRecord, insertRecord, updateRecord, type NewRecord, type RecordTable } from '../core/records';
import type { RequestScope, Route } from './route';

type Calls = Record<'list' | 'show' | 'create' | 'update' | 'remove', Endpoint>;

interface Queries<C extends Calls> {
  list: (scope: RequestScope, query: Query<C['list']>) => Promise<Reply<C['list']>>;
  read: (scope: RequestScope, id: number) => Promise<Reply<C['show']>>;
  /** Throws for a row that the product counts on. */
  assertRemovable?: (id: number) => void;
  /** `apart` where a removal reads a large table, for what refers to the row. */
  removalRuns?: Route['runs'];
}

/** The five routes of a resource whose form is exactly its table's columns, with no rule of its own. */
export function recordRoutes<C extends Calls, Table extends RecordTable>(
  calls: C,
  table: Table & (Body<C['create']> extends NewRecord<Table> ? unknown : never),
  { list, read, assertRemovable, removalRuns }: Queries<C>,
): Route[] {
  const idOf = ({ params }: { params: object }): number => (params as { id: number }).id;
  return [
    { endpoint: calls.list, handle: (context) => list(context, context.query as Query<C['list']>) },
    { endpoint: calls.show, handle: (context) => read(context, idOf(context)) },
    {
      endpoint: calls.create,
      handle: async (context) =>
        read(context, (await insertRecord<RecordTable>(context, table, context.body ?? {})).id),
    },
    {
      endpoint: calls.update,
      handle: async (context) =>
        read(
          context,
          (await updateRecord<RecordTable>(context, table, idOf(context), context.body ?? {})).id,
        ),
    },
    {
      endpoint: calls.remove,
      runs: removalRuns,
      async handle(context) {
        assertRemovable?.(idOf(context));
        await deleteRecord(context, table, idOf(context));
        return REMOVED;
      },
    },
  ];
}
