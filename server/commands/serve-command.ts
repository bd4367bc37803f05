import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { Option } from 'commander';
import * as v from 'valibot';
import { form, integer, text } from '@shared/api/core/fields';
import { parseOrRefuse } from '../core/refusals';
import { hasUsers } from '../people/users/queries';
import { listen } from '../app/listen';
import { openStorage, print, storageCommand, type StorageOptions } from './storage';

const serveOptions = form({
  port: integer('A porta deve ser um número de 0 a 65535.', 0, 65_535),
  host: text('Informe o endereço em --host.'),
  specOnly: v.optional(v.boolean()),
  trustProxy: v.optional(v.boolean()),
  logRequests: v.optional(v.boolean()),
  dailyBackup: v.boolean(),
  backupDir: v.optional(v.string()),
  publicUrl: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (url) => /^https?:$/.test(URL.parse(url)?.protocol ?? ''),
        'O endereço público deve começar com https:// ou http://.',
      ),
      v.transform((url) => new URL(url).origin),
    ),
  ),
});

export const command = storageCommand('serve', 'serve a API e o aplicativo para navegadores')
  .addOption(
    new Option('--port <number>', 'porta; 0 escolhe uma livre').env('EXPEDIENTE_PORT').default('3333'),
  )
  .addOption(
    new Option('--host <address>', 'endereço em que escuta').env('EXPEDIENTE_HOST').default('127.0.0.1'),
  )
  .addOption(
    new Option('--public-url <url>', 'endereço que os usuários abrem, atrás de um proxy').env(
      'EXPEDIENTE_PUBLIC_URL',
    ),
  )
  .addOption(
    new Option('--spec-only', 'desliga tudo o que não está na especificação').env('EXPEDIENTE_SPEC_ONLY'),
  )
  .addOption(
    new Option('--trust-proxy', 'lê o endereço de quem chama em X-Forwarded-For').env(
      'EXPEDIENTE_TRUST_PROXY',
    ),
  )
  .addOption(new Option('--log-requests', 'registra cada requisição').env('EXPEDIENTE_LOG_REQUESTS'))
  .addOption(
    new Option('--backup-dir <dir>', 'pasta dos backups automáticos; por padrão, backups nos dados').env(
      'EXPEDIENTE_BACKUP_DIR',
    ),
  )
  .addOption(new Option('--no-daily-backup', 'não faz o backup diário').env('EXPEDIENTE_NO_DAILY_BACKUP'))
  .action(async (options: StorageOptions) => {
    const { port, host, specOnly, publicUrl, trustProxy, logRequests, dailyBackup, backupDir } =
      parseOrRefuse(serveOptions, options);
    const setupSecret = process.env.EXPEDIENTE_SETUP_SECRET || randomBytes(24).toString('base64url');
    const backupFolder = backupDir ? path.resolve(backupDir) : undefined;
    const app = await openStorage(options, {
      specOnly,
      publicUrl,
      trustProxy,
      setupSecret,
      dailyBackup,
      backupFolder,
      threads: { file: path.join(import.meta.dirname, 'thread.js') },
    });
    const needsSetup = !(await hasUsers((await app.read()).db));
    const browserAppDir = path.join(import.meta.dirname, '..', 'renderer');
    const server = await listen(app, { host, port, browserAppDir, logsRequests: logRequests }).catch(
      async (error: unknown) => {
        await app.close();
        throw error;
      },
    );
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.stop());

    print(`listening on ${server.url}`);
    if (needsSetup && specOnly) print('Crie o administrador com o comando create-admin.');
    else if (needsSetup)
      print(`Crie o administrador em ${publicUrl ?? server.url}/setup#secret=${setupSecret}`);
  });
