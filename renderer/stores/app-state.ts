import type { CurrentUser } from '@shared/api/people/session';
import { Adapter } from '@shared/client/adapter';
import type { AppState, Connection } from '@shared/ipc';
import { create } from 'zustand';

/** The host's state, mirrored. Until it first answers, the server counts as starting. */
export const useAppState = create<AppState & { known: boolean }>(() => ({
  known: false,
  host: 'desktop',
  version: '',
  connection: null,
  server: 'starting',
  problem: null,
  capabilities: null,
  user: null,
  accountKey: null,
  remembersSession: true,
}));

export const setAppState = (state: AppState): void => useAppState.setState({ ...state, known: true }, true);

export const useUser = (): CurrentUser | null => useAppState((state) => state.user);

export const adapter = (): Adapter => new Adapter(useAppState.getState());

export const useAdapter = (): Adapter =>
  new Adapter({ capabilities: useAppState((state) => state.capabilities) });

export function describeConnection(connection: Connection): string {
  if (connection.mode === 'remote') return connection.url;
  return connection.mode === 'local' ? 'Dados neste computador' : 'Dados de exemplo';
}
