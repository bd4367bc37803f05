import { activities } from '../api/work/activities';
import { activityTypes } from '../api/work/activity-types';
import type { Endpoint } from '../api/core/endpoint';
import { ERRORS } from '../api/core/errors';
import type { Result, WireRequest } from '../api/core/request';
import { projects } from '../api/work/projects';
import { roles } from '../api/people/roles';
import { session as sessionEndpoints } from '../api/people/session';
import { twoFactor } from '../api/people/two-factor';
import { users } from '../api/people/users';
import { MINUTE } from '../domain/time';
import type { AppState, Channel } from '../ipc';
import { CatalogCache } from '../timer/catalog';
import { TimerEngine } from '../timer/engine';
import { findTickets } from '../timer/tickets';
import { lookUpCep, type CepServices } from './cep';
import type { Emit, Handlers } from './dispatch';
import type { Storage } from './ports';
import { PreferenceStore } from './preference-store';
import { fail, ok } from './results';
import { canonicalRoute } from './server-address';
import { Session, type SessionOptions } from './session';

/** The channels that each host answers in its own way. */
export type NativeChannel = Extract<
  Channel,
  `${'backup' | 'desktop' | 'download' | 'link' | 'clipboard'}:${string}`
>;

export interface ClientOptions extends SessionOptions {
  timerStorage: Storage;
  /** For what is large and can be fetched again. By default, `storage`. */
  cacheStorage?: Storage;
  cepServices?: CepServices;
  emit: Emit;
}

export interface Client {
  session: Session;
  preferences: PreferenceStore;
  timer: TimerEngine;
  handlers: Omit<Handlers, NativeChannel>;
  /** Checks the server now and from then on: at launch, and whenever the user or the computer comes back. */
  wake: () => Promise<void>;
  dispose: () => void;
}

const POLL_MS = { ready: 45_000, starting: 5000, unreachable: 5000 };

const accessOf = ({ user }: AppState): string => JSON.stringify([user?.client_id, user?.role_permissions]);

/** Everything that the desktop and the browser do alike. */
export function createClient(options: ClientOptions): Client {
  const { emit } = options;
  const preferences = new PreferenceStore(options.storage, (now) => emit('preferences:changed', now));
  const session = new Session(options, onSessionChange);
  const timer = new TimerEngine({
    session,
    storage: options.timerStorage,
    now: options.now,
    awaySeconds: options.host === 'desktop' ? () => preferences.current.awayMinutes * MINUTE : undefined,
    onChange: (state) => emit('timer:state', state),
    onServerChange: () => emit('data:changed', undefined),
  });
  const catalog = new CatalogCache({
    session,
    storage: options.cacheStorage ?? options.storage,
    now: options.now,
    onChange: (fresh) => emit('timer:catalog', fresh),
  });
  let previous = session.state;
  let poll: ReturnType<typeof setTimeout> | undefined;
  let isDisposed = false;

  function onSessionChange(state: AppState): void {
    const before = previous;
    previous = state;
    emit('app:state', state);
    if (state.accountKey === before.accountKey && accessOf(state) !== accessOf(before))
      emit('data:changed', undefined);
    const hasEnrolled = before.user?.must_enrol && !state.user?.must_enrol;
    if (state.server === before.server && state.accountKey === before.accountKey && !hasEnrolled) return;
    schedule();
    timer.publish();
    if (state.server !== 'ready') return;
    void timer.sync();
    void catalog.refreshIfStale();
    if (before.server === 'unreachable') emit('data:changed', undefined);
  }

  function schedule(): void {
    clearTimeout(poll);
    if (!isDisposed) poll = setTimeout(() => void wake(), POLL_MS[session.state.server]);
  }

  async function wake(): Promise<void> {
    const refreshed = await session.refresh();
    schedule();
    if (refreshed.ok) await Promise.all([timer.sync(), catalog.refreshIfStale()]);
  }

  async function proxy(request: WireRequest): Promise<Result<unknown>> {
    const route = canonicalRoute(request.path);
    // Its reply holds a token.
    if (route.includes(sessionEndpoints.login.path)) return fail('FORBIDDEN', ERRORS.FORBIDDEN, 403);
    const reply = await session.send(request);
    const wrote = ({ path }: Endpoint): boolean =>
      reply.ok && request.method !== 'GET' && route.startsWith(path);
    if (wrote(activities.create)) void timer.sync();
    if (wrote(projects.create) || wrote(activityTypes.create)) void catalog.refresh();
    // Screens offer only what the user may do, so a refusal suggests that their role has changed.
    const wasRefused = !reply.ok && reply.failure.status === 403;
    if (wasRefused || wrote(users.create) || wrote(roles.create) || wrote(twoFactor.confirm))
      void session.refresh();
    return reply;
  }

  const afterSending = (action: () => Promise<Result<AppState>>) => () => timer.settle().then(action);

  const handlers: Client['handlers'] = {
    'app:state': () => ok(session.state),
    'connection:choose': (connection) => session.choose(connection),
    'connection:leave': afterSending(() => session.leave()),
    'connection:retry': () => session.refresh(),
    'session:setup': (form) => session.setup(form),
    'session:reset-password': (form) => session.resetPassword(form),
    'session:login': (form) => session.login(form),
    'session:logout': afterSending(() => session.logout()),
    'session:refresh': () => session.refresh(),
    'preferences:read': () => ok(preferences.current),
    'preferences:change': (changes) => preferences.change(changes),
    'api:request': proxy,
    'cep:lookup': ({ cep }) => lookUpCep(options.fetch, cep, options.cepServices),
    'timer:state': () => ok(timer.state),
    'timer:catalog': () => catalog.read(),
    'timer:find-tickets': ({ search }) => findTickets(session, search).then(ok),
    'timer:start': ({ since, ...work }) => timer.start(work, since),
    'timer:stop': () => timer.stop(),
    'timer:add': ({ work, start, end }) => timer.add(work, { start, end }),
    'timer:edit': ({ edits, skipsFrozen }) => timer.edit(edits, skipsFrozen),
    'timer:refresh': () => timer.sync().then(() => ok(timer.state)),
    'timer:resend': ({ uuid, ...changes }) => timer.resend(uuid, changes),
    'timer:answer': (answer) => timer.answer(answer),
    'timer:discard': ({ uuid }) => timer.discard(uuid),
  };

  const dispose = (): void => {
    isDisposed = true;
    clearTimeout(poll);
  };
  return { session, preferences, timer, handlers, wake, dispose };
}
