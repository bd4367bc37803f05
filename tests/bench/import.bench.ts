import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'playwright/test';
import { ADMIN, runCli, startServer } from '../e2e/kit/standalone-server';
import { togglHistory } from '../support/toggl';
import { peakMegabytes } from './support/processes';

const SETTINGS = { create_people: true, create_clients: true, create_projects: true };

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function signIn(url: string) {
  let token = '';
  async function call(route: string, body?: object) {
    const isForm = body instanceof FormData;
    const response = await fetch(`${url}/v1/${route}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, ...(!isForm && { 'content-type': 'application/json' }) },
      body: isForm ? body : JSON.stringify(body),
    });
    const reply = await response.json();
    expect(response.ok, JSON.stringify(reply)).toBe(true);
    return reply;
  }
  ({ token } = await call('auth/login', ADMIN));
  return call;
}

async function measure(url: string, pid: number, rows: number) {
  const call = await signIn(url);
  const form = new FormData();
  form.append('kind', 'hours');
  form.append('files[]', new Blob([togglHistory(rows)]), 'horas.csv');

  const watching = new AbortController();
  async function longestWait(request: () => Promise<unknown>) {
    let longest = 0;
    for (; !watching.signal.aborted; await sleep(100)) longest = Math.max(longest, await timed(request));
    return longest;
  }
  const waits = Promise.all([
    longestWait(() => call('imports')),
    longestWait(() => call('addresses', { city: 'Recife' })),
  ]);

  let result;
  const seconds = await timed(async () => {
    const { id } = await call('imports', form);
    await call(`imports/${id}/preview`, SETTINGS);
    result = await call(`imports/${id}/confirm`, SETTINGS);
    for (; /queued|running/.test(result.status); await sleep(100)) result = await call(`imports/${id}`);
  });
  watching.abort();
  const [read, write] = await waits;
  expect(result).toMatchObject({ status: 'done', imported: rows, seconds: rows * 3600 });
  const megabytes = peakMegabytes(pid);
  const undo = await timed(() => call(`imports/${result.id}/undo`, {}));
  console.log(
    `${rows} rows: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB; ` +
      `longest read ${read.toFixed(2)} s, longest write ${write.toFixed(1)} s; undone in ${undo.toFixed(1)} s`,
  );
  return { seconds, megabytes, read };
}

async function onNewServer(rows: number) {
  const data = mkdtempSync(path.join(tmpdir(), 'expediente-bench-'));
  await runCli(['create-admin', '--email', ADMIN.email, '--data', data]);
  const server = await startServer(data);
  try {
    return await measure(server.url, server.pid()!, rows);
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
}

test('100,000 rows import in linear time, within 30 s and 300 MB, while the server answers', async () => {
  test.skip(process.platform !== 'linux', 'It reads /proc');
  const [quarter, whole] = [await onNewServer(25_000), await onNewServer(100_000)];
  expect(whole.seconds).toBeLessThan(30);
  expect(whole.megabytes).toBeLessThan(300);
  expect(whole.seconds / quarter.seconds).toBeLessThan(5);
  expect(whole.read).toBeLessThan(1);
});
