import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { appFolder } from './electron';

const cli = process.env.EXPEDIENTE_SERVER_COMMAND ?? path.join(appFolder, 'dist/server/cli.js');

export const ADMIN = { email: 'admin@exemplo.test', password: 'senha-de-teste' };

export const runCli = (args: string[]) =>
  promisify(execFile)(process.execPath, [cli, ...args], {
    env: { ...process.env, EXPEDIENTE_PASSWORD: ADMIN.password },
  });

async function serve(args: string[]) {
  const child = spawn(process.execPath, [cli, 'serve', ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
  // The log's routine lines, at level 30, would bury the tests' report.
  createInterface({ input: child.stderr }).on('line', (line) => {
    if (!line.startsWith('{"level":30')) console.error(line);
  });
  const exited = once(child, 'exit');
  const url = await new Promise<string>((resolve, reject) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      const address = /listening on (http:\S+)/.exec(line)?.[1];
      if (address) resolve(address);
    });
    void exited.then(() => reject(new Error('The server exited before it listened')));
  });
  const stop = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  return { url, stop, pid: child.pid };
}

/** A company's server, in its own process. It comes back on the same port after a stop. */
export async function startServer(data: string, flags: string[] = []) {
  const on = (port: string) => serve(['--data', data, '--port', port, ...flags]);
  let running = await on('0');
  const { url } = running;
  return {
    url,
    data,
    pid: () => running.pid,
    stop: () => running.stop(),
    restart: async () => void (running = await on(new URL(url).port)),
  };
}

export type StandaloneServer = Awaited<ReturnType<typeof startServer>>;
