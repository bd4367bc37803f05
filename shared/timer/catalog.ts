// The projects and types to start a timer on, kept on this computer for when the server is unreachable.
import { activityTypes, type ActivityTypeOption } from '../api/work/activity-types';
import { hasAccess } from '../api/core/access';
import type { Result } from '../api/core/request';
import { projects, type ProjectOption } from '../api/work/projects';
import { tryWrite, type Clock, type Storage } from '../client/ports';
import { ok } from '../client/results';
import type { AccountSession } from '../client/session-state';
import { call, type Send } from '../client/transport';

export interface Catalog {
  /** By name. */
  projects: ProjectOption[];
  /** The active ones. A project offers those with its `status_id`. */
  types: ActivityTypeOption[];
}

export const EMPTY_CATALOG: Catalog = { projects: [], types: [] };

/** Where a single project takes hours, as in a new installation, that one and its first type. */
export function onlyWork({
  projects: all,
  types,
}: Catalog): { project_id: number; type_id: number } | undefined {
  const choices = all.flatMap(({ id, status_id }) => {
    const type = types.find((each) => each.status_id === status_id);
    return type ? { project_id: id, type_id: type.id } : [];
  });
  return choices.length === 1 ? choices[0] : undefined;
}

interface CatalogOptions {
  session: AccountSession;
  storage: Storage;
  now: Clock;
  onChange: (catalog: Catalog) => void;
}

const PER_PAGE = 1000;
const FRESH_FOR_MS = 10 * 60_000;

const keyOf = (accountKey: string): string => `catalog:${accountKey}`;

async function everyPage<Row>(
  read: (paging: { page: number; perPage: number }) => Promise<Result<{ data: Row[]; lastPage: number }>>,
): Promise<Result<Row[]>> {
  const rows: Row[] = [];
  for (let page = 1; ; page += 1) {
    const reply = await read({ page, perPage: PER_PAGE });
    if (!reply.ok) return reply;
    rows.push(...reply.value.data);
    if (!(page < reply.value.lastPage)) return ok(rows);
  }
}

/** Keeps only what a picker shows, however much more this user may read. */
async function fetchCatalog(send: Send): Promise<Result<Catalog>> {
  const [allProjects, types] = await Promise.all([
    everyPage((paging) => call(send, projects.list, { query: { ...paging, all: 1, sort: 'name:asc' } })),
    everyPage((paging) => call(send, activityTypes.list, { query: { ...paging, active: 1 } })),
  ]);
  if (!allProjects.ok) return allProjects;
  if (!types.ok) return types;
  return ok({
    projects: allProjects.value.map(({ id, name, code, status_id, status, client_id, client }) => ({
      id,
      name,
      code,
      status_id,
      status,
      client_id,
      client: client ? { id: client.id, name: client.name } : null,
    })),
    types: types.value.map(({ id, name, status_id, active }) => ({ id, name, status_id, active })),
  });
}

export class CatalogCache {
  private fetched: { accountKey: string; at: number; catalog: Catalog } | null = null;
  private asked = 0;

  constructor(private readonly options: CatalogOptions) {}

  /** Answers at once with what is kept, and tells of a change later. Only a first use waits for the server. */
  async read(): Promise<Result<Catalog>> {
    const kept = this.kept();
    const fresh = this.refresh();
    return kept ? ok(kept) : fresh;
  }

  async refreshIfStale(): Promise<void> {
    const { fetched, options } = this;
    const isOurs = fetched !== null && fetched.accountKey === options.session.account?.key;
    if (!isOurs || Math.abs(options.now() - fetched.at) > FRESH_FOR_MS) await this.refresh();
  }

  async refresh(): Promise<Result<Catalog>> {
    const { session, storage, now, onChange } = this.options;
    const { account } = session;
    if (!account || !hasAccess(account.user, 'activities.timer')) return ok(EMPTY_CATALOG);
    const turn = ++this.asked;
    const reply = await fetchCatalog((request) => session.sendAs(account.key, request));
    if (!reply.ok || turn !== this.asked || session.account?.key !== account.key) return reply;
    const hasChanged = JSON.stringify(reply.value) !== JSON.stringify(this.kept());
    this.fetched = { accountKey: account.key, at: now(), catalog: reply.value };
    if (hasChanged) {
      tryWrite(storage, keyOf(account.key), reply.value);
      onChange(reply.value);
    }
    return reply;
  }

  private kept(): Catalog | undefined {
    const { account } = this.options.session;
    if (!account) return undefined;
    if (this.fetched?.accountKey === account.key) return this.fetched.catalog;
    return this.options.storage.read(keyOf(account.key)) as Catalog | undefined;
  }
}
