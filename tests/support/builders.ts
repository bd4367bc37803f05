import { activities } from '@shared/api/work/activities';
import { clients } from '@shared/api/catalog/clients';
import { projects } from '@shared/api/work/projects';
import type { ApiClient } from './api-client';

/** In every new database. */
export const INTERNAL_WORK = { project_id: 1, type_id: 1 };

export const CNPJ = '11.222.333/0001-81';

export const createClient = (api: ApiClient, fields = {}) =>
  api.call(clients.create, { body: { name: 'Cliente Exemplo', cnpj: CNPJ, ...fields } });

export async function createProject(
  api: ApiClient,
  fields: { client_id?: number; [field: string]: unknown } = {},
) {
  const client_id = fields.client_id ?? (await createClient(api)).id;
  return api.call(projects.create, { body: { name: 'Projeto Exemplo', status_id: 1, client_id, ...fields } });
}

/** With a null `end`, a running timer. */
export const logHours = (api: ApiClient, start: string, end: string | null, fields = {}) =>
  api.call(activities.create, {
    body: {
      ...INTERNAL_WORK,
      description: 'Trabalho',
      timestamp_start: start,
      timestamp_end: end,
      ...fields,
    },
  });
