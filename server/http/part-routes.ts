import type { Body, Endpoint, Params, Reply } from '@shared/api/core/endpoint';
import { releaseFiles } from '../core/files';
import { REMOVED } from '../core/present';
import {
  deleteRecord,
  findRecord,
  insertRecord,
  lockRecord,
  updateRecord,
  type NewRecord,
  type RecordTable,
  type Row,
} from '../core/records';
import { found } from '../core/refusals';
import type { SignedInScope } from '../core/scope';
import { paginateAll, type Paging } from '../db/lists';
import type { Context, RequestScope, Route } from './route';

type Calls = Record<'list' | 'create', Endpoint> & Partial<Record<'show' | 'update' | 'remove', Endpoint>>;
type PartScope = RequestScope & SignedInScope;
type Awaitable<T> = T | Promise<T>;

interface Parts<C extends Calls, Table extends RecordTable> {
  table: Table;
  /** The record that they belong to, their column that names it, and its id in the path. */
  owner: { table: RecordTable; column: keyof Row<Table>; param: keyof Params<C['list']> };
  /** Where the owner is itself a part: its column that names its own owner, and that id in the path. */
  within?: { column: string; param: keyof Params<C['list']> };
  /** All of the owner's, in the order in which they are shown. */
  read: (scope: RequestScope, ownerId: number) => Promise<(Reply<C['create']> & { id: number })[]>;
  /** The columns to save. With no `stored` row the body is a whole form. By default, the body itself. */
  columns?: (
    scope: PartScope,
    body: Partial<Body<C['create']>>,
    stored?: Row<Table>,
  ) => Awaitable<Partial<NewRecord<Table>>>;
  /** Writes what the body holds beyond the row's own columns. */
  saved?: (scope: PartScope, id: number, body: Partial<Body<C['create']>>) => Promise<void>;
  /** Throws for a row that must stay. */
  assertRemovable?: (scope: PartScope, row: Row<Table>) => Promise<void>;
}

/** The routes of rows that belong to one record, such as a sale's items: those of the five calls that `calls` has. */
export function partRoutes<C extends Calls, Table extends RecordTable>(
  calls: C,
  { table, owner, within, read, columns, saved, assertRemovable }: Parts<C, Table>,
): Route[] {
  type Request = Context<Endpoint>;
  type Part = Row<Table> & { id: number };
  const param = ({ params }: Request, name: PropertyKey): number | undefined =>
    Reflect.get(params, name) as number | undefined;

  async function ownerId(request: Request): Promise<number> {
    const row = found(await findRecord(request, owner.table, param(request, owner.param) ?? 0));
    const isOnPath = !within || Reflect.get(row, within.column) === param(request, within.param);
    return found(isOnPath ? row : undefined).id;
  }

  /** A row of another record than the path names is not found. */
  async function owned(request: Request, row: Row<Table> | undefined): Promise<Part> {
    const wanted = within ? await ownerId(request) : param(request, owner.param);
    return found(wanted === undefined || row?.[owner.column] === wanted ? row : undefined) as Part;
  }

  const lock = async (request: Request): Promise<Part> =>
    owned(request, await lockRecord(request, table, param(request, 'id') ?? 0));

  async function present(request: Request, row: Row<Table>): Promise<unknown> {
    const all = await read(request, row[owner.column] as number);
    return found(all.find(({ id }) => id === (row as Part).id));
  }

  const bodyOf = ({ body }: Request) => (body ?? {}) as Partial<Body<C['create']>>;

  const columnsOf = async (request: Request, stored?: Row<Table>): Promise<object> =>
    columns ? columns(request as PartScope, bodyOf(request), stored) : bodyOf(request);

  async function finish(request: Request, row: Row<Table>): Promise<unknown> {
    await saved?.(request as PartScope, (row as Part).id, bodyOf(request));
    return present(request, row);
  }

  const fileOf = (row: object): number | null => (Reflect.get(row, 'file_id') as number | undefined) ?? null;

  const handlers: Record<keyof Calls, Route['handle']> = {
    list: async (request) =>
      paginateAll(await read(request, await ownerId(request)), request.query as unknown as Paging),
    show: async (request) =>
      present(request, await owned(request, await findRecord(request, table, param(request, 'id') ?? 0))),
    async create(request) {
      const fields = { [owner.column]: await ownerId(request), ...(await columnsOf(request)) };
      return finish(request, await insertRecord(request, table, fields as NewRecord<Table>));
    },
    async update(request) {
      const before = await lock(request);
      const after = await updateRecord<RecordTable>(
        request,
        table,
        before.id,
        await columnsOf(request, before),
      );
      if (fileOf(after) !== fileOf(before)) await releaseFiles(request, [fileOf(before)]);
      return finish(request, before);
    },
    async remove(request) {
      const row = await lock(request);
      await assertRemovable?.(request as PartScope, row);
      await releaseFiles(request, [fileOf(await deleteRecord(request, table, row.id))]);
      return REMOVED;
    },
  };
  return Object.entries(handlers).flatMap(([name, handle]) => {
    const endpoint = calls[name as keyof Calls];
    return endpoint ? { endpoint, handle } : [];
  });
}
