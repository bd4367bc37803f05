import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { session } from '@shared/api/people/session';
import { apiClient } from './api-client';
import { CLI, storageFlags } from './command-line';

type Storage = Parameters<typeof storageFlags>[0];

/** The built server, in its own process until the test ends. */
export const serveOn = (storage: Storage, ...flags: string[]) => serve(storage, flags, {});

/** It is killed just before it first runs a statement that holds this text. */
export const serveUntil = (storage: Storage, statement: string) =>
  serve(storage, [], { DIE_AT: statement }, ['--require', './tests/support/die-at-statement.cjs']);

async function serve(storage: Storage, flags: string[], env: object, nodeFlags: string[] = []) {
  const args = [...nodeFlags, CLI, 'serve', '--port', '0', ...flags, ...storageFlags(storage)];
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env } });
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  // Windows cannot remove the data folder until the server has let go of it.
  onTestFinished(kill);
  const output = createInterface(child.stdout)[Symbol.asyncIterator]();
  const nextLine = async (): Promise<string> => (await output.next()).value;
  const [, url] = /^listening on (http:\/\/127\.0\.0\.1:\d+)$/.exec(await nextLine());
  const signIn = async (email: string, password: string) =>
    apiClient(url, (await apiClient(url).call(session.login, { body: { email, password } })).token);
  return { child, url, nextLine, signIn, kill };
}
