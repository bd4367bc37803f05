import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ImapFlow } from 'imapflow';
import { vi } from 'vitest';
import { freePort } from '../support/free-port';

const id = (...args: string[]) => execFileSync('id', args, { encoding: 'utf8' }).trim();

/** A throwaway Dovecot on loopback. It keeps no mail as root, so root lends it to `nobody`. It asks `tokenInfoUrl` whose an XOAUTH2 token is. */
export async function startDovecot(tokenInfoUrl: string) {
  const dir = mkdtempSync(path.join(os.tmpdir(), 'expediente-imap-'));
  const user = process.getuid() === 0 ? 'nobody' : id('-un');
  const [uid, gid, port] = [Number(id('-u', user)), Number(id('-g', user)), await freePort()];
  chmodSync(dir, 0o755);
  mkdirSync(`${dir}/mail`);
  chownSync(`${dir}/mail`, uid, gid);
  const config = `base_dir = ${dir}/run
state_dir = ${dir}/state
log_path = ${dir}/log
protocols = imap
listen = 127.0.0.1
ssl = no
auth_failure_delay = 0
first_valid_uid = 1
default_login_user = ${user}
default_internal_user = ${user}
default_internal_group = ${id('-gn', user)}
mail_location = maildir:~/Maildir
auth_mechanisms = plain xoauth2
passdb {\n driver = oauth2\n mechanisms = xoauth2\n args = ${dir}/oauth2\n}
passdb {\n driver = static\n mechanisms = plain\n args = password=segredo\n}
userdb {\n driver = static\n args = uid=${uid} gid=${gid} home=${dir}/mail/%n\n}
service anvil {\n chroot =\n unix_listener anvil-auth-penalty {\n mode = 0\n }\n}
service imap-login {\n chroot =\n inet_listener imap {\n port = ${port}\n }\n}
`;
  writeFileSync(`${dir}/oauth2`, `tokeninfo_url = ${tokenInfoUrl}\nusername_attribute = email\n`);
  writeFileSync(`${dir}/conf`, config);
  const child = spawn('/usr/sbin/dovecot', ['-F', '-c', `${dir}/conf`], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(child, 'exit');
  const settings = {
    host: '127.0.0.1',
    port,
    security: 'none',
    username: 'suporte@example.com',
    password: 'segredo',
    folder: 'Suporte',
  } as const;

  async function session(work: (client: ImapFlow) => Promise<unknown>) {
    const auth = { user: settings.username, pass: settings.password };
    const client = new ImapFlow({ host: settings.host, port, secure: false, auth, logger: false });
    await client.connect();
    await work(client).finally(() => client.close());
  }

  async function stop() {
    child.kill();
    await exited;
    rmSync(dir, { recursive: true, force: true });
  }

  const ready = () => session((client) => client.mailboxCreate(settings.folder));
  await vi.waitFor(ready, { timeout: 15_000 }).catch(async (cause: unknown) => {
    await stop();
    throw new Error('Dovecot did not start', { cause });
  });
  return { settings, session, stop };
}
