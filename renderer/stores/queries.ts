import type { Endpoint, Reply } from '@shared/api/core/endpoint';
import type { CallInput, Failure, WireRequest, LooseInput } from '@shared/api/core/request';
import { useEffect, useState } from 'react';
import { useAppState } from './app-state';
import { createQueryStore, type QueryStore } from './query-store';
import { send, toRequest } from './wire';

export interface QueryState<Data> {
  data: Data | undefined;
  error: Failure | null;
  /** True while it refreshes too: test `data` to tell a first load. */
  loading: boolean;
  reload: () => void;
}

interface QueryOptions {
  refreshMs?: number;
  /** Shows the previous input's data until the new one's arrives. */
  keepPrevious?: boolean;
  /** Data younger than this is not asked for again when a screen opens. */
  freshForMs?: number;
}

/** Long enough to merge a burst of writes, and to let a screen whose record was deleted leave first. */
const RELOAD_DELAY_MS = 40;

const stores = new Map<Endpoint, QueryStore>();
let reloadTimer: ReturnType<typeof setTimeout> | undefined;

function storeOf(endpoint: Endpoint): QueryStore {
  const store =
    stores.get(endpoint) ?? createQueryStore((key) => send(endpoint, JSON.parse(key) as WireRequest));
  stores.set(endpoint, store);
  return store;
}

/** Reloads what is on screen; everything else reloads when it is next shown. */
export function invalidate(): void {
  for (const store of stores.values()) store.markStale();
  clearTimeout(reloadTimer);
  reloadTimer = setTimeout(() => {
    for (const store of stores.values()) store.reloadWatched();
  }, RELOAD_DELAY_MS);
}

export const reloadReplies = (endpoint: Endpoint): void => storeOf(endpoint).reloadWatched();

/** Applies a saved change to an endpoint's kept replies, where they are too large to load again. */
export const amendReplies = <Data>(endpoint: Endpoint, change: (data: Data) => Data): void =>
  storeOf(endpoint).amend((data) => change(data as Data));

export function useLooseQuery<Data>(
  endpoint: Endpoint,
  input: LooseInput | null,
  { refreshMs, keepPrevious = false, freshForMs = 0 }: QueryOptions = {},
): QueryState<Data> {
  const store = storeOf(endpoint);
  const { useEntries } = store;
  const key = input && JSON.stringify(toRequest(endpoint, input));
  // Each part by itself, so that the refresh that starts as a screen opens does not draw it again.
  const data = useEntries((entries) => (key ? entries[key]?.data : undefined));
  const error = useEntries((entries) => (key ? entries[key]?.error : null) ?? null);
  const loading = useEntries(() => key !== null && store.isLoading(key, freshForMs));
  const accountKey = useAppState((state) => state.accountKey);

  useEffect(() => (key ? store.watch(key, freshForMs) : undefined), [store, key, freshForMs, accountKey]);

  useEffect(() => {
    if (!key || !refreshMs) return undefined;
    const timer = setInterval(() => document.hidden || void store.load(key), refreshMs);
    return () => clearInterval(timer);
  }, [store, key, refreshMs]);

  const [previous, setPrevious] = useState(keepPrevious ? data : undefined);
  if (keepPrevious && data !== undefined && data !== previous) setPrevious(data);

  return {
    data: (data ?? (key && !error ? previous : undefined)) as Data | undefined,
    error,
    loading,
    reload: () => void (key && store.load(key)),
  };
}

/** Reads an endpoint and keeps it fresh while the component is on screen. A null input waits. */
export const useQuery = <E extends Endpoint>(
  endpoint: E,
  input: CallInput<E> | null,
  options?: QueryOptions,
): QueryState<Reply<E>> => useLooseQuery(endpoint, input, options);
