import * as v from 'valibot';
import { crud } from '../core/crud';
import { form, idList, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { reference, stamps } from '../core/replies';

const team = v.object({
  ...reference.entries,
  description: v.string(),
  users: v.array(v.object({ ...reference.entries, email: v.string() })),
  ...stamps,
});
export type Team = v.InferOutput<typeof team>;

export const teamForm = form({
  name: text('Nome é requerido'),
  description: text('Descrição é requerido'),
  users: v.optional(idList()),
});

export const teams = crud({
  path: 'teams',
  noun: 'teams',
  access: 'teams',
  record: team,
  form: teamForm,
  query: listQuery(['name', 'description', 'id'], {}),
  picker: reference,
});
