import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, chownSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { freePort } from './free-port';

/** A private cluster in `dir`, made unless it is there. One that is not `durable` never waits for the disk. */
export async function startPostgres(dir: string, { durable = false } = {}) {
  const [data, log, passwordFile] = [
    path.join(dir, 'data'),
    path.join(dir, 'log'),
    path.join(dir, 'password'),
  ];
  const owner = clusterOwner();
  const postgres = (program: string, ...args: string[]) =>
    execFileSync(locate(program), ['-D', data, ...args], { cwd: dir, stdio: 'pipe', ...owner });
  const port = await freePort();
  const start = () =>
    void postgres('pg_ctl', 'start', '--wait', '--timeout=120', '--log', log, '-o', `-p ${port}`);
  const stop = () => {
    if (existsSync(path.join(data, 'postmaster.pid')))
      postgres('pg_ctl', 'stop', '-m', durable ? 'fast' : 'immediate');
  };

  function create() {
    if (owner) chownSync(dir, owner.uid, owner.gid);
    writeFileSync(passwordFile, randomUUID());
    const access = ['--username=postgres', '--auth=password', `--pwfile=${passwordFile}`];
    postgres('initdb', ...access, '--encoding=UTF8', '--locale=C.UTF-8', '--no-sync');
    const settings = [
      "listen_addresses = '127.0.0.1'",
      "unix_socket_directories = ''",
      'max_connections = 200',
    ];
    if (!durable) settings.push('fsync = off', 'full_page_writes = off');
    appendFileSync(path.join(data, 'postgresql.conf'), settings.join('\n'));
  }

  try {
    if (!existsSync(data)) create();
    start();
  } catch (cause) {
    const details = existsSync(log) ? readFileSync(log, 'utf8') : 'Is it installed?';
    stop();
    throw new Error(`PostgreSQL did not start. ${details}`, { cause });
  }
  const url = `postgres://postgres:${readFileSync(passwordFile, 'utf8')}@127.0.0.1:${port}/postgres`;
  return { url, start, stop };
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
