import { expect } from 'vitest';
import { imports } from '@shared/api/imports/imports';
import { upload, type ApiClient } from './api-client';

export const CREATE_MISSING = { create_people: true, create_clients: true, create_projects: true };

export const draftOf = (api: ApiClient, kind, content: string | Uint8Array) =>
  api.call(imports.upload, { body: { kind }, files: [upload('planilha.csv', content)] });

export async function ended(api: ApiClient, params: { id: number }) {
  await expect
    .poll(async () => (await api.call(imports.show, { params })).status, { timeout: 50_000 })
    .not.toMatch(/queued|running/);
  return api.call(imports.show, { params });
}

export async function importFile(api: ApiClient, kind, content: string | Uint8Array, body = {}) {
  const params = await draftOf(api, kind, content);
  await api.call(imports.confirm, { params, body });
  return ended(api, params);
}
