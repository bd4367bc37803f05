import type { Result, WireRequest } from '../api/core/request';
import type { CurrentUser } from '../api/people/session';
import type { AppState, Connection } from '../ipc';
import { Adapter } from './adapter';
import { tryWrite, type Storage, type TokenVault } from './ports';
import type { ServerFacts } from './probe';

/** Saved, so that the app opens signed in, and the timer works, with the server unreachable. */
interface Remembered extends ServerFacts {
  connection: Connection | null;
  user: CurrentUser | null;
}

interface Current extends Remembered, Pick<AppState, 'server' | 'problem' | 'signOutReason'> {
  token: string | null;
}

/** Who is signed in where. */
export interface Account extends ServerFacts {
  key: string;
  user: CurrentUser;
  zone: string;
}

/** What those who work for one account need of the session. */
export interface AccountSession {
  readonly account: Account | null;
  sendAs: (accountKey: string, request: WireRequest) => Promise<Result<unknown>>;
}

export interface SessionStateOptions {
  host: AppState['host'];
  version: string;
  storage: Storage;
  vault?: TokenVault;
  /** Replaces the remembered connection. */
  connection?: Connection;
}

export const SESSION_KEY = 'session';

export const DISCONNECTED: Current = {
  connection: null,
  capabilities: null,
  clockOffsetMs: 0,
  user: null,
  token: null,
  server: 'starting',
  problem: null,
  signOutReason: undefined,
};

const placeOf = (connection: Connection | null): string | undefined =>
  connection?.mode === 'remote' ? connection.url : connection?.mode;

/** `server_time` differs in every reply, and is no news. */
const fingerprint = (value: object): string =>
  JSON.stringify(value, (key, field: unknown) => (key === 'server_time' ? undefined : field));

function restore({ storage, vault, connection }: SessionStateOptions): Current {
  const saved = { ...DISCONNECTED, ...(storage.read(SESSION_KEY) as Remembered | undefined) };
  if (connection && placeOf(connection) !== placeOf(saved.connection)) return { ...DISCONNECTED, connection };
  const token = saved.user ? (vault?.read() ?? null) : null;
  return { ...saved, token, user: token || !vault ? saved.user : null };
}

/** Holds the session's facts, saves them, and tells of each change. */
export class SessionState {
  current: Readonly<Current>;
  private saved = '';

  constructor(
    private readonly options: SessionStateOptions,
    private readonly onChange: (state: AppState) => void,
  ) {
    this.current = restore(options);
  }

  get account(): Account | null {
    const { connection, capabilities, clockOffsetMs, user } = this.current;
    if (!user) return null;
    const key = `${capabilities?.installation_id ?? placeOf(connection)}:${user.id}`;
    return { key, user, capabilities, clockOffsetMs, zone: new Adapter(this.current).zone };
  }

  /** Names each field, so that the token cannot slip into what the renderer gets. */
  get visible(): AppState {
    const { host, version, vault } = this.options;
    const { connection, server, problem, capabilities, user, signOutReason } = this.current;
    return {
      host,
      version,
      connection,
      server,
      problem,
      capabilities,
      user,
      signOutReason,
      accountKey: this.account?.key ?? null,
      remembersSession: vault?.isDurable ?? true,
    };
  }

  update(changes: Partial<Current>): void {
    const [before, previousToken] = [fingerprint(this.visible), this.current.token];
    this.current = { ...this.current, ...changes };
    if (this.current.token !== previousToken) this.options.vault?.write(this.current.token);
    this.save();
    if (fingerprint(this.visible) !== before) this.onChange(this.visible);
  }

  private save(): void {
    const { connection, capabilities, clockOffsetMs, user } = this.current;
    const remembered: Remembered = { connection, capabilities, clockOffsetMs, user };
    const print = fingerprint(remembered);
    if (print !== this.saved && tryWrite(this.options.storage, SESSION_KEY, remembered)) this.saved = print;
  }
}
