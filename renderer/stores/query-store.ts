import type { Failure } from '@shared/api/core/request';
import { createAccountStore, type Store } from './account-store';
import { failureOf } from './ask';

export interface Entry {
  data?: unknown;
  error: Failure | null;
  /** The request in flight. A reply to any other is late, and ignored. */
  pending: symbol | null;
  /** When the data arrived; 0 once a write may have changed it. */
  loadedAt: number;
}

export interface QueryStore {
  useEntries: Store<Record<string, Entry>>;
  load: (key: string) => Promise<void>;
  /** Keeps an entry fresh while it is on screen. Returns the function that lets it go. */
  watch: (key: string, freshForMs: number) => () => void;
  /** Whether a reply is on its way, or will be once the entry is watched. */
  isLoading: (key: string, freshForMs: number) => boolean;
  markStale: () => void;
  reloadWatched: () => void;
  amend: (change: (data: unknown) => unknown) => void;
}

const UNWATCHED_ENTRIES_KEPT = 12;

const isDue = (entry: Entry | undefined, freshForMs: number): boolean =>
  !entry || (!entry.pending && Date.now() - entry.loadedAt >= freshForMs);

/** The replies of one endpoint, by request. */
export function createQueryStore(read: (key: string) => Promise<unknown>): QueryStore {
  const useEntries = createAccountStore<Record<string, Entry>>(() => ({}));
  const watchers = new Map<string, number>();

  /** The entry moves to the end, so that those written longest ago are dropped first. */
  function write(key: string, change: Partial<Entry>): void {
    const { [key]: previous, ...others } = useEntries.getState();
    const unwatched = Object.keys(others).filter((other) => !watchers.has(other));
    for (const old of unwatched.slice(0, -UNWATCHED_ENTRIES_KEPT)) delete others[old];
    const entry = { error: null, pending: null, loadedAt: 0, ...previous, ...change };
    useEntries.setState({ ...others, [key]: entry }, true);
  }

  /** Most refreshes bring nothing new, and then nothing need be drawn again. */
  function keptIfSame(key: string, fresh: unknown): unknown {
    const kept = useEntries.getState()[key]?.data;
    return kept !== undefined && JSON.stringify(kept) === JSON.stringify(fresh) ? kept : fresh;
  }

  async function load(key: string): Promise<void> {
    const pending = Symbol(key);
    write(key, { pending });
    const outcome = await read(key).then(
      (data) => ({ data: keptIfSame(key, data), error: null, loadedAt: Date.now() }),
      (error: unknown) => ({ error: failureOf(error), loadedAt: 0 }),
    );
    if (useEntries.getState()[key]?.pending === pending) write(key, { ...outcome, pending: null });
  }

  function watch(key: string, freshForMs: number): () => void {
    watchers.set(key, (watchers.get(key) ?? 0) + 1);
    if (isDue(useEntries.getState()[key], freshForMs)) void load(key);
    return () => {
      const left = (watchers.get(key) ?? 1) - 1;
      if (left > 0) watchers.set(key, left);
      else watchers.delete(key);
    };
  }

  function isLoading(key: string, freshForMs: number): boolean {
    const entry = useEntries.getState()[key];
    if (!entry || entry.pending || (entry.loadedAt === 0 && !entry.error)) return true;
    return !watchers.has(key) && isDue(entry, freshForMs);
  }

  function markStale(): void {
    const stale = Object.entries(useEntries.getState()).map(([key, entry]): [string, Entry] => [
      key,
      { ...entry, pending: null, loadedAt: 0 },
    ]);
    useEntries.setState(Object.fromEntries(stale), true);
  }

  function reloadWatched(): void {
    for (const key of watchers.keys()) void load(key);
  }

  function amend(change: (data: unknown) => unknown): void {
    for (const [key, { data, pending }] of Object.entries(useEntries.getState())) {
      if (data !== undefined) write(key, { data: change(data) });
      // A reply on its way may have been read before the change.
      if (pending) void load(key);
    }
  }

  return { useEntries, load, watch, isLoading, markStale, reloadWatched, amend };
}
