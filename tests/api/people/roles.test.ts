import { expect, test } from 'vitest';
import { roles } from '@shared/api/people/roles';
import { session } from '@shared/api/people/session';
import { teams } from '@shared/api/people/teams';
import { users } from '@shared/api/people/users';
import { ALL_PERMISSIONS, type Permission } from '@shared/permissions';
import { roleIds } from '../../support/people';
import { PASSWORD, serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');
const role = await roleIds(admin);

test('a role is created, holds from the next request, and is removed once unused', async () => {
  const params = await admin.call(roles.create, {
    body: { name: 'admin', permissions: ['teams.store', 'teams.store'] },
  });
  expect(params).toMatchObject({ permissions: ['teams.store'], users_count: 0 });
  const user = await server.signedIn('consultant');
  await admin.call(users.update, { params: user, body: { role_id: params.id } });
  expect((await user.call(session.me)).role_permissions).toEqual(['teams.store']);

  await admin.call(roles.update, { params, body: { permissions: [] } });
  expect((await user.send(teams.create)).status).toBe(403);
  expect((await admin.call(roles.list, { query: { search: 'admin' } })).data).toMatchObject([
    { slug: 'admin' },
    { name: 'admin', users_count: 1 },
  ]);

  expect((await admin.send(roles.remove, { params })).body.code).toBe('ER_ROW_IS_REFERENCED_2');
  await admin.call(users.remove, { params: user });
  await admin.call(roles.remove, { params });
  expect((await admin.send(roles.show, { params })).status).toBe(404);
});

test('bad input names its field', async () => {
  expect(await admin.faults(roles.create, { body: { permissions: ['voar'] } })).toEqual({
    name: 'Nome é requerido',
    'permissions.0': 'Permissão desconhecida',
  });
  const taken = { name: 'Este nome já está em uso' };
  expect(await admin.faults(roles.create, { body: { name: 'GESTOR', permissions: [] } })).toEqual(taken);
  expect(await admin.faults(roles.update, { params: { id: role.sales }, body: { name: 'Gestor' } })).toEqual(
    taken,
  );
});

test('the administrator role holds everything, and neither it nor Cliente can be removed', async () => {
  const params = { id: role.admin! };
  expect(await admin.faults(roles.update, { params, body: { permissions: ['users.index'] } })).toHaveProperty(
    'permissions',
  );
  const renamed = await admin.call(roles.update, { params, body: { name: 'Direção' } });
  expect(renamed.permissions).toEqual(ALL_PERMISSIONS);
  for (const id of [role.admin, role.client])
    expect((await admin.send(roles.remove, { params: { id } })).body.message).toContain(
      'faz parte do sistema',
    );
});

test('nobody grants, takes over or removes more than they hold', async () => {
  const held = ALL_PERMISSIONS.filter((permission) => /^(users|roles)\./.test(permission));
  const clerk = await server.signedIn(held);
  const superior = await server.signedIn('finance');
  const own = { id: (await clerk.call(session.me)).role_id };
  const more: Permission[] = [...held, 'audit.index'];
  const newcomer = { name: 'Nova', email: 'nova@example.com', password: PASSWORD };

  for (const [endpoint, params, body] of [
    [roles.create, {}, { name: 'Maior', permissions: more }],
    [roles.update, own, { permissions: more }],
    [roles.update, { id: role.finance }, { permissions: [] }],
    [roles.remove, { id: role.manager }],
    [users.create, {}, { ...newcomer, role_id: role.finance }],
    [users.update, clerk, { role_id: role.admin }],
    [users.update, superior, { password: 'senha-tomada' }],
    [users.update, superior, { email: 'tomado@example.com' }],
    [users.update, superior, { role_id: own.id }],
    [users.update, superior, { active: 0 }],
    [users.remove, superior],
  ] as const) {
    expect(await clerk.send(endpoint, { params, body }), endpoint.summary).toMatchObject({
      status: 403,
      body: { code: 'BEYOND_OWN_PERMISSIONS' },
    });
  }

  const lesser = await clerk.call(roles.create, { body: { name: 'Menor', permissions: ['users.index'] } });
  const params = await clerk.call(users.create, { body: { ...newcomer, role_id: lesser.id } });
  await clerk.call(users.update, { params, body: { role_id: own.id } });
  await clerk.call(users.remove, { params });
});

test('only an administrator makes another', async () => {
  const almost = await server.signedIn([...ALL_PERMISSIONS]);
  expect((await almost.send(users.update, { params: almost, body: { role_id: role.admin } })).status).toBe(
    403,
  );
});
