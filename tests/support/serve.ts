import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { session } from '@shared/api/people/session';
import { apiClient } from './api-client';
import { CLI, storageFlags } from './command-line';

/** The built server, in its own process until the test ends. */
export async function serveOn(storage: Parameters<typeof storageFlags>[0], ...flags: string[]) {
  const child = spawn(process.execPath, [CLI, 'serve', '--port', '0', ...flags, ...storageFlags(storage)]);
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
