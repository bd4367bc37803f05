import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { TestProject } from 'vitest/node';
import { freePort } from './free-port';

declare module 'vitest' {
  interface ProvidedContext {
    /** The superuser's URL. Absent in the projects that run on SQLite. */
    postgresUrl?: string;
  }
}

/** Starts a throwaway PostgreSQL cluster, and returns the function that removes it. */
export default async function startCluster(project: TestProject): Promise<() => void> {
  const dir = mkdtempSync(path.join(os.tmpdir(), 'expediente-postgres-'));
  const [data, log, passwordFile] = [
    path.join(dir, 'data'),
    path.join(dir, 'log'),
    path.join(dir, 'password'),
  ];
  const owner = clusterOwner();
  const postgres = (program: string, ...args: string[]) =>
    execFileSync(locate(program), ['-D', data, ...args], { cwd: dir, stdio: 'pipe', ...owner });
  const remove = () => {
    if (existsSync(path.join(data, 'postmaster.pid'))) postgres('pg_ctl', 'stop', '-m', 'immediate');
    rmSync(dir, { recursive: true, force: true });
  };

  try {
    const password = randomUUID();
    const port = await freePort();
    if (owner) chownSync(dir, owner.uid, owner.gid);
    writeFileSync(passwordFile, password);
    const access = ['--username=postgres', '--auth=password', `--pwfile=${passwordFile}`];
    postgres('initdb', ...access, '--encoding=UTF8', '--locale=C.UTF-8', '--no-sync');
    const settings = [
      `port = ${port}`,
      "listen_addresses = '127.0.0.1'",
      "unix_socket_directories = ''",
      'max_connections = 200',
      'fsync = off',
      'full_page_writes = off',
    ];
    writeFileSync(path.join(data, 'postgresql.conf'), settings.join('\n'), { flag: 'a' });
    postgres('pg_ctl', 'start', '--wait', '--timeout=120', '--log', log);
    project.provide('postgresUrl', `postgres://postgres:${password}@127.0.0.1:${port}/postgres`);
  } catch (cause) {
    const details = existsSync(log) ? readFileSync(log, 'utf8') : 'Is it installed?';
    remove();
    throw new Error(`PostgreSQL did not start. ${details}`, { cause });
  }
  return remove;
}

/** PostgreSQL refuses to run as root. */
function clusterOwner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Debian keeps the server's programs off the PATH, in a folder per version. */
function locate(program: string) {
  const versions = '/usr/lib/postgresql';
  if (!existsSync(versions)) return program;
  const newestFirst = readdirSync(versions).toSorted((a, b) => Number(b) - Number(a));
  return (
    newestFirst.map((version) => path.join(versions, version, 'bin', program)).find(existsSync) ?? program
  );
}
