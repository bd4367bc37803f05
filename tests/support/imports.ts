import { once } from 'node:events';
import type { KyselyPlugin } from 'kysely';
import { expect, onTestFinished, vi } from 'vitest';
import type { App } from '@server/core/app';
import { runningHere } from '@server/imports/running';
import { imports } from '@shared/api/imports/imports';
import { upload, type ApiClient } from './api-client';

export const CREATE_MISSING = { create_people: true, create_clients: true, create_projects: true };

export const draftOf = (api: ApiClient, kind, content: string | Uint8Array) =>
  api.call(imports.upload, { body: { kind }, files: [upload('planilha.csv', content)] });

export const ended = (api: ApiClient, params: { id: number }) =>
  vi.waitFor(
    async () => {
      const row = await api.call(imports.show, { params });
      expect(row.status).not.toMatch(/queued|running/);
      return row;
    },
    { timeout: 50_000 },
  );

export async function importFile(api: ApiClient, kind, content: string | Uint8Array, body = {}) {
  const params = await draftOf(api, kind, content);
  await api.call(imports.confirm, { params, body });
  return ended(api, params);
}

/** Resolves once the import has written some of its rows. It then goes no further until it is cancelled. */
export function holdWhileStoring(app: App, id: number): Promise<void> {
  const { promise: held, resolve } = Promise.withResolvers<void>();
  const hold: KyselyPlugin = {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      const run = runningHere(app).get(id);
      if (run && run.progress > 50) {
        spy.mockRestore();
        resolve();
        if (!run.cancellation.signal.aborted) await once(run.cancellation.signal, 'abort');
      }
      return result;
    },
  };
  const { write } = app;
  const spy = vi
    .spyOn(app, 'write')
    .mockImplementation((work, actor) =>
      write((scope) => work({ ...scope, db: scope.db.withPlugin(hold) }), actor),
    );
  onTestFinished(() => spy.mockRestore());
  return held;
}
