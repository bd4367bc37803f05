import { createClient } from '@shared/client/client';
import { dispatch, type Emit } from '@shared/client/dispatch';
import type { Storage } from '@shared/client/ports';
import { SESSION_KEY } from '@shared/client/session-state';
import type { Host } from '@shared/ipc';
import { version } from '../../package.json';
import { browserFetch } from './browser-fetch';
import { browserHandlers } from './browser-handlers';

const PREFIX = 'expediente-host:';

const storage: Storage = {
  read(key) {
    try {
      return (JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') as unknown) ?? undefined;
    } catch {
      return undefined;
    }
  },
  write(key, value) {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  },
};

/** Answers the IPC contract inside the page, for the server that served it. */
export async function createBrowserHost(emit: Emit): Promise<Host['invoke']> {
  const client = createClient({
    host: 'browser',
    version,
    connection: { mode: 'remote', url: location.origin },
    fetch: browserFetch,
    now: Date.now,
    storage,
    timerStorage: storage,
    emit,
  });
  const stay = (): ReturnType<typeof client.session.refresh> => client.session.refresh();
  const handlers = {
    ...client.handlers,
    ...browserHandlers,
    'connection:choose': stay,
    'connection:leave': stay,
  };

  for (const event of ['focus', 'online']) window.addEventListener(event, () => void client.wake());
  // Other tabs share the cookie and the timer.
  window.addEventListener('storage', ({ key }) => {
    if (key === PREFIX + SESSION_KEY) void client.wake();
    else client.timer.publish();
  });

  // Only the server knows whether the cookie is still good, and no screen should show before it says.
  await client.session.refresh();
  return ((channel, payload) => dispatch(handlers, channel, payload, reportError)) as (
    channel: unknown,
    payload?: unknown,
  ) => Promise<never>;
}
