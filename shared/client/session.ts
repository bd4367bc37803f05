import { ERRORS } from '../api/core/errors';
import { buildRequest, type Failure, type Result, type WireRequest } from '../api/core/request';
import { installation } from '../api/people/installation';
import { recovery } from '../api/people/recovery';
import { session as endpoints, SESSION_HEADER, type CurrentUser } from '../api/people/session';
import type { AppState, Connection, Payload } from '../ipc';
import { notAnApi } from './network-failures';
import type { Clock, Fetch } from './ports';
import { probeServer } from './probe';
import { fail, isOutage, isRecord, ok } from './results';
import { parseServerAddress } from './server-address';
import { DISCONNECTED, SessionState, type Account, type SessionStateOptions } from './session-state';
import { createTransport, type Destination, type Transport } from './transport';

export interface ServerLocation {
  url: string;
  setupSecret?: string;
}

export interface SessionOptions extends SessionStateOptions {
  fetch: Fetch;
  now: Clock;
  /** Starts the embedded server if need be. Asked before every call, as a restart changes the port. */
  embedded?: (mode: 'local' | 'example') => Promise<Result<ServerLocation>>;
}

const LOGOUT_TIMEOUT_MS = 5000;

const bearer = (token: string | null): Record<string, string> =>
  token ? { Authorization: `Bearer ${token}` } : {};

const signedOut = (): Result<never> => fail('UNAUTHENTICATED', ERRORS.UNAUTHENTICATED, 401);

/** The connection to a server and the sign-in on it. */
export class Session {
  private readonly store: SessionState;
  private readonly transport: Transport;
  /** Grows when the server or the user changes, so that a late reply cannot touch the next session. */
  private epoch = 0;

  constructor(
    private readonly options: SessionOptions,
    onChange: (state: AppState) => void,
  ) {
    this.store = new SessionState(options, onChange);
    this.transport = createTransport(options.fetch);
  }

  get state(): AppState {
    return this.store.visible;
  }

  get account(): Account | null {
    return this.store.account;
  }

  async locate(connection = this.store.current.connection): Promise<Result<ServerLocation>> {
    if (connection?.mode === 'remote') return ok({ url: connection.url });
    if (connection && this.options.embedded) return this.options.embedded(connection.mode);
    return fail('NO_CONNECTION', 'Escolha primeiro onde ficam os seus dados.');
  }

  /** A call as the signed-in user. A 401 ends the session. */
  readonly send = async (request: WireRequest): Promise<Result<unknown>> => {
    const { epoch } = this;
    const reply = await this.sendWith(request, { headers: bearer(this.store.current.token) });
    if (reply.ok || reply.failure.status !== 401 || reply.failure.code === 'BAD_CREDENTIALS') return reply;
    if (epoch === this.epoch && this.account) this.become(null, null, ERRORS.UNAUTHENTICATED);
    return signedOut();
  };

  /** Never sends one account's work under another. */
  sendAs(accountKey: string, request: WireRequest): Promise<Result<unknown>> {
    return this.account?.key === accountKey ? this.send(request) : Promise.resolve(signedOut());
  }

  async choose(connection: Connection): Promise<Result<AppState>> {
    if (connection.mode !== 'remote') {
      this.reset({ connection });
      await this.refresh();
      return ok(this.state);
    }
    const url = parseServerAddress(connection.url);
    if (!url.ok) return url;
    const facts = await probeServer(this.transport, url.value, this.options.now);
    if (!facts.ok) return facts;
    this.reset({ ...facts.value, connection: { mode: 'remote', url: url.value }, server: 'ready' });
    return ok(this.state);
  }

  async leave(): Promise<Result<AppState>> {
    await this.logout();
    this.reset({});
    return ok(this.state);
  }

  /** Reads again what the server offers, what time it is there, and who is signed in. */
  async refresh(): Promise<Result<AppState>> {
    const { epoch } = this;
    if (!this.store.current.connection) return ok(this.state);
    const location = await this.locate();
    const facts = location.ok
      ? await probeServer(this.transport, location.value.url, this.options.now)
      : location;
    if (epoch !== this.epoch) return ok(this.state);
    if (!facts.ok) {
      this.noteOutage(facts.failure);
      return facts;
    }
    // With no vault the session is a cookie, and only the server can say whether there is one.
    const { token, user } = this.store.current;
    const asksWho = token !== null || !this.options.vault;
    const me = asksWho
      ? await this.sendWith(buildRequest(endpoints.me, {}), { headers: bearer(token) })
      : null;
    if (epoch !== this.epoch) return ok(this.state);
    if (me?.ok === false && isOutage(me.failure)) return me;
    if (user && me?.ok === false && me.failure.status === 401)
      this.become(null, null, ERRORS.UNAUTHENTICATED);
    const known = me?.ok && isUser(me.value) ? { user: me.value } : {};
    this.store.update({ ...facts.value, ...known, server: 'ready', problem: null });
    return ok(this.state);
  }

  async setup({ secret, ...administrator }: Payload<'session:setup'>): Promise<Result<AppState>> {
    const location = await this.locate();
    if (!location.ok) return location;
    const body = { ...administrator, secret: location.value.setupSecret ?? secret ?? '' };
    const created = await this.sendWith(buildRequest(installation.setup, { body }));
    if (!created.ok) return created;
    const signedIn = await this.login({ email: body.email, password: body.password });
    return signedIn.ok ? signedIn : this.refresh();
  }

  async resetPassword(form: Payload<'session:reset-password'>): Promise<Result<unknown>> {
    const location = await this.locate();
    if (!location.ok) return location;
    const body = { ...form, secret: location.value.setupSecret ?? '' };
    return this.sendWith(buildRequest(recovery.resetAsOwner, { body }));
  }

  async login(body: Payload<'session:login'>): Promise<Result<AppState>> {
    const usesCookie = !this.options.vault;
    // The account's key comes from the capabilities, which must therefore be fresh.
    const refreshed = await this.refresh();
    if (!refreshed.ok) return refreshed;
    const { epoch } = this;
    const headers: Record<string, string> = usesCookie ? { [SESSION_HEADER]: 'cookie' } : {};
    const reply = await this.sendWith(buildRequest(endpoints.login, { body }), { headers });
    if (!reply.ok && (reply.failure.status !== 401 || reply.failure.code === 'CODE_REQUIRED')) return reply;
    const answer = reply.ok && isRecord(reply.value) ? reply.value : {};
    const token = typeof answer.token === 'string' && answer.token !== '' ? answer.token : null;
    if (!reply.ok || (!token && !usesCookie)) return fail('BAD_CREDENTIALS', ERRORS.BAD_CREDENTIALS, 401);
    if (epoch !== this.epoch) return ok(this.state);

    const me = await this.sendWith(buildRequest(endpoints.me, {}), { headers: bearer(token) });
    if (!me.ok) return me;
    if (!isUser(me.value)) return notAnApi();
    if (epoch === this.epoch) this.become(me.value, token);
    return ok(this.state);
  }

  async logout(): Promise<Result<AppState>> {
    if (!this.account) return ok(this.state);
    const destination = { headers: bearer(this.store.current.token), timeoutMs: LOGOUT_TIMEOUT_MS };
    const reply = await this.sendWith(buildRequest(endpoints.logout, {}), destination);
    // A token can be forgotten here, but only the server can remove an HttpOnly cookie.
    if (!this.options.vault && !reply.ok && reply.failure.status !== 401) return reply;
    this.become(null, null);
    return ok(this.state);
  }

  private async sendWith(request: WireRequest, destination?: Partial<Destination>): Promise<Result<unknown>> {
    const { epoch } = this;
    const location = await this.locate();
    const reply = location.ok
      ? await this.transport({ ...destination, serverUrl: location.value.url }, request)
      : location;
    if (epoch === this.epoch && !reply.ok && isOutage(reply.failure)) this.noteOutage(reply.failure);
    return reply;
  }

  private noteOutage({ message }: Failure): void {
    this.store.update({ server: 'unreachable', problem: message });
  }

  private become(user: CurrentUser | null, token: string | null, signOutReason?: string): void {
    this.epoch += 1;
    this.store.update({ user, token, signOutReason });
  }

  private reset(state: Partial<typeof DISCONNECTED>): void {
    this.epoch += 1;
    this.store.update({ ...DISCONNECTED, ...state });
  }
}

const isUser = (value: unknown): value is CurrentUser =>
  isRecord(value) && typeof value.id === 'number' && Array.isArray(value.role_permissions);
