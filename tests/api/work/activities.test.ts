import { randomUUID } from 'node:crypto';
import { afterEach, describe, expect, test } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { files } from '@shared/api/platform/files';
import { projects } from '@shared/api/work/projects';
import { formatDuration } from '@shared/domain/duration';
import { download, upload } from '../../support/api-client';
import { createClient, createProject, INTERNAL_WORK, logHours } from '../../support/builders';
import { cellSeconds, readSheet } from '../../support/spreadsheet';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const manager = await server.signedIn('manager');
const consultant = () => server.signedIn('consultant');
const MARCH = { timestamp_start: '2026-03-01 00:00:00', timestamp_end: '2026-03-31 23:59:59' };
const APRIL = { timestamp_start: '2026-04-01 00:00:00', timestamp_end: '2026-04-30 23:59:59' };

const totals = async (user, query) => (await user.call(activities.list, { query })).totals;

afterEach(() => server.setClock());

describe('the timer', () => {
  test('runs from now, and is in the history once stopped', async () => {
    const user = await consultant();
    server.setClock('2026-03-10 09:00:00');
    const started = await user.call(activities.create, {
      body: { ...INTERNAL_WORK, description: 'Proposta' },
    });
    expect(started).toMatchObject({
      timestamp_start: '2026-03-10 09:00:00',
      timestamp_end: null,
      mode: 'auto',
    });
    expect(await user.call(activities.timer)).toMatchObject({ current: { id: started.id }, data: [] });

    await user.call(activities.update, { params: started, body: { timestamp_end: '2026-03-10T13:00:00Z' } });
    expect(await user.call(activities.timer)).toMatchObject({
      current: null,
      data: [{ description: 'Proposta', timestamp_end: '2026-03-10 10:00:00', time_total: 3600 }],
    });
  });

  test('the same start twice at once stops the earlier timer and leaves one running', async () => {
    const user = await consultant();
    await logHours(user, '2026-03-10 09:00:00', null, { description: 'A' });
    await Promise.all([1, 2].map(() => logHours(user, '2026-03-10 09:30:00', null, { description: 'B' })));
    expect((await user.call(activities.list)).data).toMatchObject([
      { description: 'B', timestamp_end: null },
      { description: 'A', timestamp_end: '2026-03-10 09:30:00' },
    ]);
  });

  test('a start that arrives late leaves the newer timer running', async () => {
    const user = await consultant();
    const newer = await logHours(user, '2026-03-10 10:00:00', null);
    expect(await logHours(user, '2026-03-10 09:00:00', null)).toMatchObject({
      timestamp_end: '2026-03-10 10:00:00',
    });
    expect((await user.call(activities.timer)).current?.id).toBe(newer.id);
  });

  test('a known UUID answers the stored activity, and only to its owner', async () => {
    const user = await consultant();
    const uuid = randomUUID();
    const first = await logHours(user, '2026-03-10 09:00:00', '2026-03-10 10:00:00', { uuid });
    expect((await logHours(user, '2026-03-10 09:00:00', null, { uuid })).id).toBe(first.id);
    const stolen = await manager.send(activities.create, {
      body: { ...INTERNAL_WORK, description: 'x', uuid },
    });
    expect(stolen.status).toBe(409);
  });

  test('the history covers 30 days unless asked for more', async () => {
    const user = await consultant();
    server.setClock('2026-03-31 12:00:00');
    await logHours(user, '2026-02-20 09:00:00', '2026-02-20 10:00:00');
    expect((await user.call(activities.timer)).data).toHaveLength(0);
    const query = { start_date: '2026-01-30', end_date: '2026-02-20' };
    expect((await user.call(activities.timer, { query })).data).toHaveLength(1);
    expect(await user.faults(activities.timer, { query: { start_date: 'ontem' } })).toEqual({
      start_date: 'Data inválida',
    });
  });

  test('activities.timer alone stops a timer but edits nothing finished', async () => {
    const user = await server.signedIn(['activities.timer']);
    const running = await logHours(user, '2026-03-10 09:00:00', null);
    await user.call(activities.update, { params: running, body: { timestamp_end: '2026-03-10 10:00:00' } });
    expect((await user.send(activities.update, { params: running, body: { description: 'x' } })).status).toBe(
      403,
    );
  });
});

describe('counting', () => {
  test('an activity across midnight counts in each month for its own seconds', async () => {
    const user = await consultant();
    await logHours(user, '2026-03-31 23:50:00', '2026-04-01 00:10:00');
    for (const query of [MARCH, APRIL]) {
      expect(await user.call(activities.list, { query })).toMatchObject({
        total: 1,
        data: [{ time_total: 600, total: 1200 }],
        totals: { time_total: 600 },
      });
    }
  });

  test('an activity that ends at midnight is not in the next day', async () => {
    const user = await consultant();
    await logHours(user, '2026-03-31 23:00:00', '2026-04-01 00:00:00');
    expect(await user.call(activities.list, { query: APRIL })).toMatchObject({ total: 0, lastPage: 1 });
    expect((await totals(user, MARCH)).time_total).toBe(3600);
  });

  test('bounds inside a day clip the total', async () => {
    const user = await consultant();
    await logHours(user, '2026-03-10 09:00:00', '2026-03-10 12:00:00');
    await logHours(user, '2026-03-10 13:00:00', '2026-03-10 14:00:00');
    const query = { timestamp_start: '2026-03-10 10:00:00', timestamp_end: '2026-03-10 11:30:00' };
    expect(await user.call(activities.list, { query })).toMatchObject({
      total: 1,
      totals: { time_total: 5400 },
    });
  });

  test('the total is the whole filter on every page and in both exports', async () => {
    const user = await consultant();
    for (let index = 0; index < 25; index++) {
      const at = (step: number) => `2026-03-10 ${formatDuration(8 * 3600 + step * 600)}`;
      await logHours(user, at(index), at(index + 1));
    }
    for (const page of [1, 2]) expect((await totals(user, { ...MARCH, page })).time_total).toBe(15_000);
    const rows = await readSheet(await user.exported(activities.list, 'xlsx', { query: MARCH }));
    expect(rows.map((row) => cellSeconds(row.Total))).toEqual([...Array(25).fill(600), 15_000]);
    const csv = String(await user.exported(activities.list, 'csv', { query: MARCH }));
    expect(csv).toContain('Total;;;;;;;;;04:10:00;');
  });

  test('an export has one row for an activity of many days, and one for a running timer', async () => {
    const user = await consultant();
    // Together they have more slices than the export reads at once.
    await logHours(user, '2024-01-01 12:00:00', '2024-10-27 12:00:00');
    await logHours(user, '2025-01-01 12:00:00', '2025-10-28 13:00:00');
    await user.call(activities.create, { body: { ...INTERNAL_WORK, description: 'Em andamento' } });
    const query = { timestamp_start: '2024-01-02' };
    const rows = await readSheet(await user.exported(activities.list, 'xlsx', { query }));
    expect(rows.map((row) => cellSeconds(row.Total) / 3600)).toEqual([0, 7201, 7188, 14_389]);
  });

  test('an edit or a deletion recomputes the overtime of the old and the new day', async () => {
    const user = await consultant();
    const morning = await logHours(user, '2026-03-10 08:00:00', '2026-03-10 12:00:00');
    const afternoon = await logHours(user, '2026-03-10 12:00:00', '2026-03-10 19:30:00');
    expect(afternoon).toMatchObject({ time_over: 7200, time_extra: 5400, overlaps: false });

    const saturday = { timestamp_start: '2026-03-14 08:00:00', timestamp_end: '2026-03-14 12:00:00' };
    await user.call(activities.update, { params: morning, body: saturday });
    expect(await totals(user, MARCH)).toEqual({ time_total: 41_400, time_over: 0, time_extra: 14_400 });
    await user.call(activities.remove, { params: morning });
    expect(await totals(user, MARCH)).toEqual({ time_total: 27_000, time_over: 0, time_extra: 0 });
  });

  test('writes at once to one day all count', async () => {
    const user = await consultant();
    await Promise.all(
      [10, 11, 12, 13, 14, 15, 16, 17, 18].map((hour) =>
        logHours(user, `2026-03-10 ${hour}:00:00`, `2026-03-10 ${hour + 1}:00:00`),
      ),
    );
    expect(await totals(user, MARCH)).toEqual({ time_total: 9 * 3600, time_over: 3600, time_extra: 0 });
  });

  test('overlaps are kept and flagged', async () => {
    const user = await consultant();
    await logHours(user, '2026-03-10 09:00:00', '2026-03-10 17:00:00');
    await logHours(user, '2026-03-10 10:00:00', '2026-03-10 12:00:00');
    expect(await user.call(activities.list)).toMatchObject({
      data: [{ overlaps: true }, { overlaps: true }],
      totals: { time_total: 36_000, time_over: 0, time_extra: 0 },
    });
  });

  test.for([
    ['went forward', '2018-11-03 23:00:00', '2018-11-04 02:00:00', 7200],
    ['went back', '2019-02-16T23:10:00-03:00', '2019-02-16T23:40:00-03:00', 1800],
  ] as const)(
    'editing the description keeps the times of a night when clocks %s',
    async ([, start, end, total]) => {
      const user = await consultant();
      const before = await logHours(user, start, end);
      const { timestamp_start, timestamp_end, utc_start } = before;
      const body = { description: 'Outra', timestamp_start, timestamp_end };
      expect(await user.call(activities.update, { params: before, body })).toMatchObject({
        ...body,
        utc_start,
        total,
      });
    },
  );

  test('hours follow their project to a new client', async () => {
    const user = await consultant();
    const project = await createProject(manager);
    await logHours(user, '2026-03-10 09:00:00', '2026-03-10 10:00:00', { project_id: project.id });
    const other = await createClient(manager);
    await manager.call(projects.update, { params: project, body: { client_id: other.id } });
    expect((await totals(user, { client_id: other.id })).time_total).toBe(3600);
    expect((await user.call(activities.list, { query: { client_id: project.client_id } })).total).toBe(0);
  });
});

test('the list filters, searches and sorts', async () => {
  const user = await consultant();
  const project = await createProject(manager, { name: 'Migração' });
  await logHours(user, '2026-03-10 09:00:00', '2026-03-10 10:00:00', {
    description: 'Ônibus',
    project_id: project.id,
  });
  await logHours(user, '2026-03-11 09:00:00', '2026-03-11 11:00:00', { description: 'zebra', type_id: 2 });
  const listed = async (query) =>
    (await user.call(activities.list, { query })).data.map((row) => row.description);
  expect(await listed({})).toEqual(['zebra', 'Ônibus']);
  expect(await listed({ sort: 'description:asc' })).toEqual(['Ônibus', 'zebra']);
  expect(await listed({ sort: 'project:asc' })).toEqual(['zebra', 'Ônibus']);
  expect(await listed({ sort: 'type:desc' })).toEqual(['Ônibus', 'zebra']);
  expect(await listed({ sort: 'client:asc', perPage: 1, page: 2 })).toEqual(['zebra']);
  expect(await listed({ 'activities.project_id': project.id })).toEqual(['Ônibus']);
  expect(await listed({ type_id: 2 })).toEqual(['zebra']);
  expect(await listed({ search: 'migracao onibus' })).toEqual(['Ônibus']);
  expect((await totals(user, { search: 'zebra' })).time_total).toBe(7200);
});

test("a consultant reaches only their own hours, and a manager everyone's", async () => {
  const [owner, colleague] = [await consultant(), await consultant()];
  const params = await logHours(owner, '2026-03-10 09:00:00', '2026-03-10 10:00:00');
  const query = { user_id: owner.id };
  expect(await colleague.call(activities.list, { query })).toMatchObject({
    total: 0,
    totals: { time_total: 0 },
  });
  expect(await readSheet(await colleague.exported(activities.list, 'xlsx', { query }))).toHaveLength(1);
  for (const endpoint of [activities.show, activities.update, activities.remove]) {
    expect((await colleague.send(endpoint, { params })).status).toBe(403);
  }
  const body = { ...INTERNAL_WORK, description: 'x', user_id: owner.id };
  expect((await colleague.send(activities.create, { body })).status).toBe(403);

  expect((await manager.call(activities.show, { params })).user.id).toBe(owner.id);
  await manager.call(activities.update, { params, body: { user_id: colleague.id } });
  expect((await totals(owner, {})).time_total).toBe(0);
  expect((await totals(colleague, {})).time_total).toBe(3600);
});

test('bad input names each field and changes nothing', async () => {
  const user = await consultant();
  expect(await user.faults(activities.create, { body: { timestamp_start: '2026-02-30 09:00:00' } })).toEqual({
    project_id: 'Projeto é requerido',
    type_id: 'Tipo é requerido',
    description: 'Descrição é requerido',
    timestamp_start: 'Data e hora inválidas',
  });
  const params = await logHours(user, '2026-03-10 09:00:00', '2026-03-10 10:00:00');
  const refused = (body) => user.faults(activities.update, { params, body });
  expect(await refused({ timestamp_end: '2026-03-10 09:00:00' })).toEqual({
    timestamp_end: 'O fim deve ser depois do início',
  });
  expect(await refused({ timestamp_end: null })).toEqual({ timestamp_end: 'Data e Hora de Fim é requerido' });
  expect((await refused({ timestamp_end: '2062-03-10 10:00:00' })).timestamp_end).toContain('360 dias');
  expect(await refused({ project_id: 999 })).toHaveProperty('project_id');
  expect(await refused({ type_id: 999 })).toHaveProperty('type_id');
  const future = { ...INTERNAL_WORK, description: 'x', timestamp_start: '2099-01-01 09:00:00' };
  expect((await user.faults(activities.create, { body: future })).timestamp_start).toContain('futuro');
  expect(await user.call(activities.show, { params })).toEqual(params);
});

test('attachments come by upload or by URL, and go with their activity', async () => {
  const user = await consultant();
  const [note] = await user.call(files.create, { body: {}, files: [upload('ata.txt', 'ata')] });
  const params = await logHours(user, '2026-03-10 09:00:00', '2026-03-10 10:00:00', { attachment: note.url });
  const { attachments } = await user.call(activities.attach, {
    params,
    files: [upload('relatório.txt', 'texto')],
  });
  expect(attachments.map(({ name }) => name)).toEqual(['ata.txt', 'relatório.txt']);
  expect(String(await download(attachments[1].url))).toBe('texto');

  await user.call(activities.detach, { params: { id: params.id, fileId: note.id } });
  expect((await user.send(activities.detach, { params: { id: params.id, fileId: note.id } })).status).toBe(
    404,
  );
  expect(await user.faults(activities.attach, { params, files: [] })).toEqual({
    files: 'Escolha ao menos um arquivo',
  });
  await user.call(activities.remove, { params });
  for (const { url } of attachments) expect((await fetch(url)).status).toBe(404);
});
