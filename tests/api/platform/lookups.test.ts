import { expect, test } from 'vitest';
import { addRow, changeRow, removeRow } from '@server/platform/lookups/changes';
import { projectStatuses } from '@server/work/projects/lookups';
import { lookups } from '@shared/api/platform/lookups';
import { projects } from '@shared/api/work/projects';
import { createProject } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');

const list = 'project_statuses';
const add = (body) => admin.call(lookups.create, { params: { list }, body });
const statuses = async () => (await admin.call(projects.statuses)).data;

test('a row is added at the end, changed field by field, and deleted once nothing uses it', async () => {
  const { id } = await add({ name: 'Garantia', color: '#0C8599', working: false, position: 0, id: 77 });
  const params = { list, id };
  await admin.call(lookups.update, { params, body: { name: 'Em garantia' } });
  expect((await statuses()).at(-1)).toEqual({
    id,
    name: 'Em garantia',
    color: '#0c8599',
    working: 0,
    refuses_hours: 0,
  });
  expect(id).not.toBe(77);
  const described = (await admin.call(lookups.list)).data.find(({ key }) => key === list);
  expect(described?.rows.at(-1)).toMatchObject({ id, protected: false, extras: { working: 0 } });

  const project = await createProject(admin, { status_id: id });
  expect(await admin.send(lookups.remove, { params })).toMatchObject({
    status: 409,
    body: { code: 'ER_ROW_IS_REFERENCED_2' },
  });
  await admin.call(projects.remove, { params: project });
  await admin.call(lookups.remove, { params });
  expect((await admin.send(lookups.update, { params, body: {} })).status).toBe(404);
});

test('bad rows are refused by field, and only declared lists can be reached', async () => {
  expect(await admin.faults(lookups.create, { params: { list }, body: { working: 'talvez' } })).toEqual({
    name: 'Nome é requerido',
    working: 'Use 1 ou 0',
  });
  const params = { list, id: 1 };
  expect(await admin.faults(lookups.update, { params, body: { color: 'azul' } })).toHaveProperty('color');
  expect(await admin.faults(lookups.update, { params, body: { name: 'CONCLUIDO' } })).toEqual({
    name: 'Este nome já está em uso',
  });
  expect((await statuses())[0].name).toBe('Em andamento');
  expect((await admin.send(lookups.remove, { params: { list: 'users', id: admin.id } })).status).toBe(404);
});

test('of the same name added twice at once, one is kept', async () => {
  const attempts = [1, 2, 3].map(() =>
    admin.send(lookups.create, { params: { list }, body: { name: 'Dobro' } }),
  );
  expect((await Promise.all(attempts)).map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([
    201, 400, 400,
  ]);
});

test('a new order must name every row', async () => {
  const ids = (await statuses()).map(({ id }) => id).toReversed();
  await admin.call(lookups.reorder, { params: { list }, body: { ids } });
  for (const stale of [ids.slice(1), [...ids.slice(1), 9999]]) {
    expect((await admin.send(lookups.reorder, { params: { list }, body: { ids: stale } })).status).toBe(409);
  }
  expect((await statuses()).map(({ id }) => id)).toEqual(ids);
});

test('a declaration can close its list, protect rows and add a rule', async () => {
  const strict = {
    ...projectStatuses,
    closed: true,
    protectedIds: [6],
    check: (row) => row.working === 1 && { field: 'working', message: 'Não pode' },
  };
  const { write } = server.app;
  await expect(write((scope) => addRow(scope, strict, { name: 'Outro' }))).rejects.toThrow('lista é fixa');
  await expect(write((scope) => removeRow(scope, strict, 6))).rejects.toThrow('O sistema depende');
  await expect(write((scope) => changeRow(scope, strict, 6, { working: 1 }))).rejects.toThrow('Não pode');
  await write((scope) => changeRow(scope, strict, 6, { name: 'Desistido' }));
  expect((await statuses()).find(({ id }) => id === 6)).toMatchObject({ name: 'Desistido', working: 0 });
});
