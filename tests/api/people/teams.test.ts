import { expect, test } from 'vitest';
import { teams } from '@shared/api/people/teams';
import { createClient, createProject } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');
const body = { name: 'Suporte', description: 'Primeiro nível' };

test('a team is created, keeps its members until they are sent, and is removed', async () => {
  const { id, name, email } = await server.signedIn('consultant');
  const params = await admin.call(teams.create, { body: { ...body, users: [id] } });
  expect((await admin.call(teams.update, { params, body: { name: 'N1' } })).users).toEqual([
    { id, name, email },
  ]);
  await admin.call(teams.update, { params, body: { users: [admin.id] } });
  expect((await admin.call(teams.list, { query: { search: 'nivel' } })).data).toMatchObject([
    { name: 'N1', users: [{ id: admin.id }] },
  ]);
  await admin.call(teams.remove, { params });
  expect((await admin.send(teams.show, { params })).status).toBe(404);
});

test("members are the company's own people, and a refusal saves nothing", async () => {
  expect(await admin.faults(teams.create, { body: {} })).toEqual({
    name: 'Nome é requerido',
    description: 'Descrição é requerido',
  });
  const outsider = await server.signedIn('client', { client_id: (await createClient(admin)).id });
  for (const id of [outsider.id, 999])
    expect(
      await admin.faults(teams.create, { body: { ...body, name: 'Recusado', users: [id] } }),
    ).toHaveProperty('users');
  expect((await admin.call(teams.list, { query: { search: 'Recusado' } })).total).toBe(0);
});

test("a project's team cannot be removed", async () => {
  const params = await admin.call(teams.create, { body });
  await createProject(admin, { teams: [params.id] });
  expect((await admin.send(teams.remove, { params })).body.code).toBe('ER_ROW_IS_REFERENCED_2');
});
