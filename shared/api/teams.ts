import * as v from 'valibot';
import { endpoint } from './core/endpoint';
import { listQuery, page } from './core/lists';
import { reference, stamps } from './core/replies';

export const team = v.object({
  ...reference.entries,
  description: v.string(),
  users: v.array(v.object({ ...reference.entries, email: v.string() })),
  ...stamps,
});
export type Team = v.InferOutput<typeof team>;

export const teams = {
  list: endpoint({
    method: 'GET',
    path: 'teams',
    summary: 'List teams',
    access: 'teams.index',
    picker: reference,
    query: listQuery(['name', 'description', 'id'], {}),
    response: page(team),
  }),
  show: endpoint({
    method: 'GET',
    path: 'teams/:id',
    summary: 'Read a team',
    access: 'teams.show',
    response: team,
  }),
};
