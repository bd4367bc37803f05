import { app } from 'electron';
import { createClient, type Client } from '@shared/client/client';
import type { Fetch, Storage } from '@shared/client/ports';
import { parseServerAddress } from '@shared/client/server-address';
import type { Connection } from '@shared/ipc';
import type { EmbeddedServer } from '../embedded/embedded-server';
import { openStore } from '../storage/store';
import { createTokenVault } from '../storage/token-vault';
import type { EventBus } from './events';

interface Parts {
  settings: Storage;
  fetch: Fetch;
  server: EmbeddedServer;
  events: EventBus;
}

export function createDesktopClient({ settings, fetch, server, events }: Parts): Client {
  const client = createClient({
    host: 'desktop',
    version: app.getVersion(),
    connection: presetConnection(),
    fetch,
    now: () => Date.now(),
    storage: settings,
    // A file of its own, so that no write to the settings can put unsent hours at risk.
    timerStorage: openStore('timer'),
    cacheStorage: openStore('cache'),
    vault: createTokenVault(settings),
    embedded: (mode) => server.locate(mode),
    cepServices: {
      viaCepUrl: process.env.EXPEDIENTE_VIACEP_URL,
      brasilApiUrl: process.env.EXPEDIENTE_BRASILAPI_URL,
    },
    emit: events.emit,
  });
  events.on('app:state', ({ connection }) => {
    if (!connection || connection.mode === 'remote') void server.stop();
  });
  server.onCrash = () => {
    // The new server has another port, so the file URLs on screen are dead.
    void client.wake().then(() => events.emit('data:changed', undefined));
  };
  const retry = (): ReturnType<typeof client.session.refresh> => {
    server.allowRetry();
    return client.session.refresh();
  };
  return { ...client, handlers: { ...client.handlers, 'connection:retry': retry } };
}

function presetConnection(): Connection | undefined {
  const typed = process.env.EXPEDIENTE_SERVER_URL;
  if (!typed) return undefined;
  const url = parseServerAddress(typed);
  if (!url.ok) throw new Error(`EXPEDIENTE_SERVER_URL: ${url.failure.message}`);
  return { mode: 'remote', url: url.value };
}
