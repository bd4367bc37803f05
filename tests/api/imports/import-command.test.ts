import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { imports } from '@shared/api/imports/imports';
import { apiClient } from '../../support/api-client';
import { CLI, runOn, storageFlags } from '../../support/command-line';
import { CREATE_MISSING, draftOf, ended } from '../../support/imports';
import { serveUntil } from '../../support/serve';
import { startTestServer } from '../../support/test-server';
import { togglFile, togglHistory, togglLine } from '../../support/toggl';

async function installation(content = '') {
  const server = await startTestServer();
  onTestFinished(server.stop);
  const file = path.join(server.dataDir, 'horas.csv');
  writeFileSync(file, content);
  const { db } = await server.app.read();
  const stored = async () => (await db.selectFrom('activities').select('id').execute()).length;
  return {
    server,
    file,
    stored,
    run: (...flags: string[]) => runOn(server, ['import', 'hours', file, ...flags]),
  };
}

test('a Toggl export is tried, imported and repeated', async () => {
  const ana = { name: 'Ana Exemplo', email: 'ana@example.com' };
  const { run, stored } = await installation(
    togglFile([
      togglLine(ana, { day: '2026-03-10', client: 'Loja', project: 'Vitrine' }),
      togglLine(ana, { day: '2026-03-11', description: '' }),
    ]),
  );
  const result = (...flags: string[]) => JSON.parse(run(...flags).stdout);
  const whole = { imported: 2, skipped: 0, refused: 0, seconds: 7200 };
  expect(result()).toMatchObject({ imported: 0, refused: 2, refusals: [{ line: 2 }, { line: 3 }] });
  expect(result('--create-missing', '--dry-run')).toMatchObject(whole);
  expect(await stored()).toBe(0);
  expect(result('--create-missing')).toMatchObject(whole);
  expect(result('--create-missing')).toMatchObject({ imported: 0, skipped: 2, seconds: 0 });
});

test('it names the flag that a file needs', async () => {
  const { server, run } = await installation('Date,Start time,Duration\n03/04/2026,09:00,1:00\n');
  const { email } = await server.signedIn('consultant');
  expect(run()).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('--date-order') });
  expect(run('--date-order', 'dmy')).toMatchObject({ status: 1, stderr: expect.stringContaining('--user') });
  expect(JSON.parse(run('--date-order', 'dmy', '--user', email).stdout)).toMatchObject({ imported: 1 });
  expect(runOn(server, ['import', 'clients', 'nada.csv']).stderr).toContain('Não foi possível ler');
});

test('it asks about a sheet kept by hand, and lists what it leaves out', async () => {
  const { server, run } = await installation(
    'Nome: Apelido;;;;\nDia;Entrada;Saída;Pausa;Médico\n15;8h;18h;1;10:00\n16;Folga;;;\n',
  );
  const { email } = await server.signedIn('consultant');
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining('--ignore-columns') });
  expect(run('--ignore-columns', '5')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--month'),
  });
  const { stdout } = run('--ignore-columns', '5', '--month', '2026-09', '--person', `apelido=${email}`);
  expect(JSON.parse(stdout)).toMatchObject({
    seconds: 9 * 3600,
    history: [{ bank_starts_on: '2026-09-16' }],
    unused_columns: [{ column: 5, header: 'Médico', rows: 1 }],
    skipped_rows: [{ line: 1 }, { line: 4, reason: 'Dia sem trabalho: "Folga"' }],
  });
});

test('two processes importing one file store it once', async () => {
  const { server, file, stored } = await installation(togglHistory(2000));
  const run = () =>
    promisify(execFile)(process.execPath, [
      CLI,
      'import',
      'hours',
      file,
      '--create-missing',
      ...storageFlags(server),
    ]);
  const results = await Promise.all([run(), run()]);
  expect(results.map(({ stdout }) => JSON.parse(stdout).skipped).toSorted((a, b) => a - b)).toEqual([
    0, 2000,
  ]);
  expect(await stored()).toBe(2000);
});

test('a server killed while storing leaves nothing, and another reports it', async () => {
  const { server, stored } = await installation();
  const admin = await server.signedIn('admin');
  // By then its rows are written, and not yet committed.
  const { child, url } = await serveUntil(server, 'insert into "import_records"');
  const doomed = apiClient(url, admin.token);
  const params = await draftOf(doomed, 'hours', togglHistory(2000));
  // It may die before it answers.
  await Promise.allSettled([
    once(child, 'exit'),
    doomed.call(imports.confirm, { params, body: CREATE_MISSING }),
  ]);

  server.setClock('2099-01-01 09:00:00');
  server.app.services.wakeJob('imports');
  expect(await ended(admin, params)).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('Nada foi importado'),
  });
  expect(await stored()).toBe(0);
});
