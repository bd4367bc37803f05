import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { installation } from '@shared/api/people/installation';
import { session } from '@shared/api/people/session';
import { twoFactor } from '@shared/api/people/two-factor';
import { apiClient } from '../../support/api-client';
import { appCode } from '../../support/authenticator';
import { runOn } from '../../support/command-line';
import { serveOn } from '../../support/serve';
import { createStorage } from '../../support/test-server';

async function commandLine() {
  const { remove, ...storage } = await createStorage();
  onTestFinished(remove);
  const run = (args: string[], env = {}) => runOn(storage, args, env);

  const serve = (...flags: string[]) => serveOn(storage, ...flags);
  return { run, serve };
}

test('create-admin, serve, reset-password and reset-two-factor', async () => {
  const { run, serve } = await commandLine();
  const create = ['create-admin', '--email', 'Ana@example.com'];
  expect(run(create)).toMatchObject({ status: 1, stderr: expect.stringContaining('EXPEDIENTE_PASSWORD') });
  expect(run(create, { EXPEDIENTE_PASSWORD: 'primeira' })).toMatchObject({ status: 0, stderr: '' });
  expect(run(create, { EXPEDIENTE_PASSWORD: 'primeira' }).stderr).toBe('Este e-mail já está em uso\n');

  const { url, signIn } = await serve();
  const ana = await signIn('ana@example.com', 'primeira');
  expect(run(['serve', '--port', new URL(url).port]).stderr).toContain('porta já está em uso');
  const guess = { body: { email: 'ana@example.com', password: 'errada' } };
  await Promise.all(Array.from({ length: 10 }, () => apiClient(url).send(session.login, guess)));
  expect(
    run(['reset-password', '--email', 'ana@example.com'], { EXPEDIENTE_PASSWORD: 'segunda' }).status,
  ).toBe(0);
  expect((await ana.send(session.me)).status).toBe(401);
  const again = await signIn('ana@example.com', 'segunda');

  const { secret } = await again.call(twoFactor.enrol, { body: { password: 'segunda' } });
  const { server_time } = await again.call(installation.capabilities);
  await again.call(twoFactor.confirm, { body: { code: appCode(secret, Date.parse(server_time) / 1000) } });
  expect(run(['reset-two-factor', '--email', 'bia@example.com']).stderr).toContain('Nenhum usuário');
  expect(run(['reset-two-factor', '--email', 'ana@example.com']).status).toBe(0);
  expect((await again.send(session.me)).status).toBe(401);
  await signIn('ana@example.com', 'segunda');
});

// On Windows, `kill` ends a process at once, whatever the signal.
test.skipIf(process.platform === 'win32').each(['SIGTERM', 'SIGINT'] as const)(
  'serve ends cleanly on %s',
  async (signal) => {
    const { child, url } = await (await commandLine()).serve();
    await apiClient(url).call(installation.capabilities);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([0, null]);
  },
);

test('serve prints a set-up link on an empty database', async () => {
  const { url, nextLine } = await (await commandLine()).serve();
  const [, secret] = (await nextLine()).split('/setup#secret=');
  await apiClient(url).call(installation.setup, {
    body: { name: 'Ana', email: 'ana@example.com', password: 'primeira', secret },
  });
});

test('seed --demo fills an empty database, once', async () => {
  const { run, serve } = await commandLine();
  expect(run(['seed', '--demo'])).toMatchObject({ status: 0, stderr: '' });
  expect(run(['seed', '--demo'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('já tem dados'),
  });
  const { url, signIn } = await serve();
  const [{ email, password }] = (await apiClient(url).call(installation.capabilities)).example_accounts;
  const { data, totals } = await (
    await signIn(email, password)
  ).call(activities.list, { query: { perPage: 10_000 } });
  expect(data.length).toBeGreaterThan(500);
  expect(totals.time_total).toBe(data.reduce((sum, { total }) => sum + total, 0));
});

test('seed --scale makes its share of five years, and --log-requests names no search', async () => {
  const { run, serve } = await commandLine();
  expect(run(['seed', '--scale', 'muito']).stderr).toContain('A escala deve ser');
  expect(run(['seed', '--scale', '0.005'])).toMatchObject({ status: 0, stderr: '' });
  const { child, signIn } = await serve('--log-requests');
  const log = createInterface(child.stderr)[Symbol.asyncIterator]();
  const admin = await signIn('pessoa1@example.com', 'exemplo123');
  expect((await admin.call(activities.list, { query: { search: 'ficticio' } })).total).toBe(5000);
  await log.next();
  const line = (await log.next()).value;
  expect(JSON.parse(line)).toMatchObject({ method: 'GET', route: '/v1/activities', status: 200 });
  expect(line).not.toContain('ficticio');
});
