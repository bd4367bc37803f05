import { once } from 'node:events';
import path from 'node:path';
import { setEnvironmentData, type Worker } from 'node:worker_threads';
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { clients } from '@shared/api/catalog/clients';
import { ERRORS } from '@shared/api/core/errors';
import { imports } from '@shared/api/imports/imports';
import { activities } from '@shared/api/work/activities';
import { createClient, logHours } from '../../support/builders';
import { CREATE_MISSING, draftOf, ended, importFile } from '../../support/imports';
import { EVERY_READ_IN_A_THREAD, serverForFile, startTestServer } from '../../support/test-server';
import { togglFile, togglLine } from '../../support/toggl';

const gate = new Int32Array(new SharedArrayBuffer(8));
setEnvironmentData('gate', gate);
const held = (count: number) => expect.poll(() => Atomics.load(gate, 0), { timeout: 50_000 }).toBe(count);
function letGo() {
  Atomics.store(gate, 1, 1);
  Atomics.notify(gate, 1);
}
beforeEach(() => void gate.fill(0));
afterEach(letGo);

const started: Worker[] = [];
const note = (worker: Worker) => void started.push(worker);
process.on('worker', note);
afterAll(() => void process.off('worker', note));
const anyThreadEnds = () => Promise.any(started.map((worker) => once(worker, 'exit')));

const file = path.resolve('tests/support/held-thread.js');
const server = await serverForFile({ threads: { file, readsFromBytes: 0, memoryMb: 160 } });
const [admin, colleague] = [await server.signedIn('admin'), await server.signedIn('admin')];
await createClient(admin, { name: 'Obra Demorada' });

const LONG = { query: { search: 'demorada' } };

test('others read and write while a long read and a long export are held', async () => {
  const long = [admin.call(clients.list, LONG), admin.exported(clients.list, 'csv', LONG)] as const;
  await held(2);
  const { id } = await logHours(colleague, '2026-03-02 09:00:00', '2026-03-02 10:00:00');
  expect(await colleague.call(activities.show, { params: { id } })).toMatchObject({ id });
  letGo();
  expect((await long[0]).total).toBe(1);
  expect(String(await long[1])).toContain('Obra Demorada');
});

test('others read between the statements of a long write', async () => {
  const answered = vi.fn();
  const giveUpAt = performance.now() + 50_000;
  await server.app.write(async ({ db }) => {
    void colleague.call(clients.list).then(answered);
    while (answered.mock.calls.length === 0 && performance.now() < giveUpAt)
      await db.selectFrom('clients').select('id').execute();
    expect(answered).toHaveBeenCalled();
  });
});

test.for(['', '&export=xlsx'])('a read stops when its caller leaves: %s', async (more) => {
  const leaving = new AbortController();
  const headers = { authorization: `Bearer ${admin.token}` };
  const reading = fetch(`${server.url}/v1/clients?search=demorada${more}`, {
    headers,
    signal: leaving.signal,
  });
  await held(1);
  const stopped = anyThreadEnds();
  leaving.abort();
  await expect(reading).rejects.toThrow('aborted');
  await stopped;
  expect((await colleague.call(clients.list)).total).toBe(1);
});

test('a read that outgrows its memory is refused, and the server goes on', async () => {
  expect(await admin.send(clients.list, { query: { search: 'insaciavel' } })).toMatchObject({
    status: 413,
    body: { code: 'OUT_OF_MEMORY', message: ERRORS.OUT_OF_MEMORY },
  });
  expect((await colleague.call(clients.list)).total).toBe(1);
});

test("a thread's refusals reach the caller as they are", async () => {
  expect(await admin.send(clients.show, { params: { id: 999 } })).toMatchObject({
    status: 404,
    body: { code: 'NOT_FOUND', message: ERRORS.NOT_FOUND },
  });
  expect(await admin.faults(clients.list, { query: { export: 'doc' } })).toHaveProperty('export');
});

test('others read while an import stores its rows, and cancelling it frees the writer', async () => {
  const fileOf = (description: string) => togglFile([togglLine(admin, { day: '2026-04-06', description })]);
  const april = { query: { timestamp_start: '2026-04-01', timestamp_end: '2026-04-30' } };
  const params = await draftOf(admin, 'hours', fileOf('Tarefa demorada'));
  await admin.call(imports.confirm, { params, body: CREATE_MISSING });
  await held(1);
  expect((await colleague.call(activities.list, april)).total).toBe(0);
  const queued = logHours(admin, '2026-03-03 09:00:00', '2026-03-03 10:00:00');
  await admin.call(imports.cancel, { params });
  await queued;
  expect((await ended(admin, params)).status).toBe('cancelled');
  expect(await importFile(admin, 'hours', fileOf('Tarefa breve'))).toMatchObject({ status: 'done' });
  expect((await colleague.call(activities.list, april)).data).toMatchObject([
    { description: 'Tarefa breve' },
  ]);
});

test('with little data, only an export starts a thread', async () => {
  const small = await startTestServer({ threads: { file: EVERY_READ_IN_A_THREAD.file } });
  onTestFinished(small.stop);
  const before = started.length;
  const user = await small.signedIn('admin');
  await createClient(user);
  await user.call(clients.list);
  expect(started).toHaveLength(before);
  expect(String(await user.exported(clients.list, 'csv'))).toContain('Cliente Exemplo');
  expect(started).toHaveLength(before + 1);
});
