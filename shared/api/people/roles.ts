import * as v from 'valibot';
import { ALL_PERMISSIONS } from '../../permissions';
import { added } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { flag, form, text } from '../core/fields';
import { listQuery, page } from '../core/lists';
import { bit, reference, stamps } from '../core/replies';
import { TWO_FACTOR } from './two-factor';

export const roleSummary = v.object({ ...reference.entries, slug: v.string() });

const role = v.object({
  ...roleSummary.entries,
  permissions: v.array(v.string()),
  requires_two_factor: added(TWO_FACTOR, bit),
  users_count: v.number(),
  ...stamps,
});
export type Role = v.InferOutput<typeof role>;

export const roleForm = form({
  name: text('Nome é requerido', 60),
  requires_two_factor: added(TWO_FACTOR, flag()),
  permissions: v.pipe(
    v.array(v.picklist(ALL_PERMISSIONS, 'Permissão desconhecida'), 'Informe a lista de permissões'),
    // One order and no repeats, so that the same grants are never audited as a change.
    v.transform((chosen) => ALL_PERMISSIONS.filter((permission) => chosen.includes(permission))),
  ),
});

const query = listQuery(['name', 'id'], {});

export const roles = {
  ...crud({
    path: 'roles',
    noun: 'roles',
    access: 'roles',
    record: role,
    form: roleForm,
    query,
    addition: 'roles',
  }),
  options: endpoint({
    method: 'GET',
    path: 'auth/roles',
    summary: 'List the names of the roles',
    access: 'signed-in',
    query,
    response: page(roleSummary),
  }),
};
