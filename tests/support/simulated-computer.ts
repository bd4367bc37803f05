import { onTestFinished } from 'vitest';
import { createClient, type Client } from '@shared/client/client';
import type { Storage } from '@shared/client/ports';
import { SESSION_KEY } from '@shared/client/session-state';
import { unwrap } from './results';
import { PASSWORD } from './test-server';

/** The real client on a computer whose network, disk and clock the test controls. */
export class SimulatedComputer {
  /** With `lossy`, a write reaches the server and its reply is lost. */
  network: 'up' | 'down' | 'lossy' = 'up';
  isDiskFull = false;
  now: () => number = Date.now;
  client!: Client;
  private readonly disk = new Map<string, unknown>();
  private token: string | null = null;
  private life = 0;

  constructor(private readonly url: string) {
    this.restart();
    onTestFinished(() => this.client.dispose());
  }

  /** As after a crash: only the disk is left, and the old process can touch nothing. */
  restart() {
    this.client?.dispose();
    const life = ++this.life;
    const storage: Storage = {
      read: (key) => structuredClone(this.disk.get(key)),
      write: (key, value) => {
        if (this.isDiskFull) throw Object.assign(new Error('no space left'), { code: 'ENOSPC' });
        if (life === this.life) this.disk.set(key, structuredClone(value));
      },
    };
    this.client = createClient({
      host: 'desktop',
      version: '0',
      connection: { mode: 'remote', url: this.url },
      storage,
      timerStorage: storage,
      vault: { isDurable: true, read: () => this.token, write: (token) => void (this.token = token) },
      now: () => this.now(),
      emit: () => undefined,
      fetch: async (url, init) => {
        if (this.network === 'down' || life !== this.life) throw new Error('ECONNREFUSED');
        const response = await fetch(url, init);
        if (this.network === 'lossy' && init?.method !== 'GET') throw new Error('ECONNRESET');
        return response;
      },
    });
  }

  /** Signs in with a token already issued, which spares hashing a password. */
  async resume({ id, token }: { id: number; token: string }) {
    this.token = token;
    const connection = { mode: 'remote', url: this.url };
    this.disk.set(SESSION_KEY, { connection, user: { id, role_permissions: [] } });
    this.restart();
    await this.client.wake();
    return this;
  }

  async signIn({ email }: { email: string }) {
    await this.client.session.logout();
    unwrap(await this.client.session.login({ email, password: PASSWORD }));
    await this.client.timer.sync();
    return this;
  }
}
