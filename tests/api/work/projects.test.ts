import { afterEach, expect, test } from 'vitest';
import { insertRecord } from '@server/core/records';
import { activityTypes } from '@shared/api/work/activity-types';
import { projects } from '@shared/api/work/projects';
import { createProject, logHours } from '../../support/builders';
import { readSheet } from '../../support/spreadsheet';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const manager = await server.signedIn('manager');

afterEach(() => server.setClock());

test('a new database has a project, and types for every working status', async () => {
  expect((await manager.call(projects.list)).data).toMatchObject([{ code: 'INTERNO', client: null }]);
  const working = (await manager.call(projects.statuses)).data.filter((status) => status.working);
  expect(working.length).toBeGreaterThan(0);
  for (const { id } of working) {
    expect(
      (await manager.call(activityTypes.list, { query: { status_id: id, active: 1 } })).total,
    ).toBeGreaterThan(0);
  }
});

test('a project keeps its teams and the history of its status', async () => {
  const team = await server.app.write((scope) =>
    insertRecord(scope, 'teams', { name: 'Suporte', description: 'N1' }),
  );
  const params = await createProject(manager, { owner_id: manager.id, teams: [team.id] });
  expect(params).toMatchObject({ code: expect.stringMatching(/^P-\d{4}$/), teams: [{ name: 'Suporte' }] });

  expect(await manager.faults(projects.changeStatus, { params, body: { status_id: 4 } })).toEqual({
    comment: 'Motivo é requerido',
  });
  await manager.call(projects.changeStatus, { params, body: { status_id: 4, comment: 'Sem verba' } });
  await manager.call(projects.update, { params, body: { name: 'Renomeado', status_id: 4 } });
  expect(await manager.call(projects.show, { params })).toMatchObject({
    name: 'Renomeado',
    teams: [{ id: team.id }],
  });
  expect((await manager.call(projects.statusLogs, { params })).data).toMatchObject([
    { comment: 'Sem verba', status: { name: 'Pausado' }, user: { id: manager.id } },
    { comment: 'Projeto criado' },
  ]);
  await manager.call(projects.remove, { params });
});

test('projects created at once get different codes', async () => {
  const created = await Promise.all([1, 2, 3, 4].map(() => createProject(manager)));
  expect(new Set(created.map(({ code }) => code)).size).toBe(4);
});

test('the period is on the date of creation, to the last second, and `all` lifts it', async () => {
  server.setClock('2025-05-31 23:59:59');
  const { client_id } = await createProject(manager, { name: 'De maio' });
  server.setClock('2025-06-01 00:00:00');
  await createProject(manager, { name: 'De junho', client_id });
  const query = {
    'projects.client_id': client_id,
    start_date: '2025-05-01 00:00:00',
    end_date: '2025-05-31 23:59:59',
  };
  expect(await readSheet(await manager.exported(projects.list, 'xlsx', { query }))).toMatchObject([
    { Nome: 'De maio' },
  ]);
  expect((await manager.call(projects.list, { query: { ...query, all: true } })).total).toBe(2);
});

test('a bad project names its field', async () => {
  expect(await manager.faults(projects.create, { body: {} })).toEqual({
    name: 'Nome é requerido',
    client_id: 'Cliente é requerido',
    status_id: 'Status é requerido',
  });
  const params = await createProject(manager);
  const refused = (body) => manager.faults(projects.update, { params, body });
  expect(await refused({ code: 'INTERNO' })).toEqual({ code: 'Este código já está em uso' });
  expect(await refused({ owner_id: 999 })).toHaveProperty('owner_id');
  expect(await refused({ name: 'Não fica', teams: [999] })).toHaveProperty('teams');
  expect((await manager.call(projects.show, { params })).name).toBe(params.name);
});

test('an activity type is created, changed and deleted, unless hours use it', async () => {
  expect(await manager.faults(activityTypes.create, { body: {} })).toEqual({
    name: 'Nome é requerido',
    status_id: 'Estado é requerido',
  });
  const params = await manager.call(activityTypes.create, { body: { name: 'Garantia', status_id: 5 } });
  await manager.call(activityTypes.update, { params, body: { active: 0 } });
  expect(await manager.call(activityTypes.show, { params })).toMatchObject({
    active: 0,
    status: { name: 'Concluído' },
  });
  await manager.call(activityTypes.remove, { params });

  const { type_id, project_id } = await logHours(manager, '2026-03-10 09:00:00', '2026-03-10 10:00:00');
  expect((await manager.send(activityTypes.remove, { params: { id: type_id } })).status).toBe(409);
  expect((await manager.send(projects.remove, { params: { id: project_id } })).status).toBe(409);
});
