import * as v from 'valibot';
import { endpoint } from './core/endpoint';
import { listQuery, page } from './core/lists';
import { reference } from './core/replies';

export const roleSummary = v.object({ ...reference.entries, slug: v.string() });

export const roles = {
  list: endpoint({
    method: 'GET',
    path: 'auth/roles',
    summary: 'List roles',
    access: 'signed-in',
    query: listQuery(['name', 'id'], {}),
    response: page(roleSummary),
  }),
};
