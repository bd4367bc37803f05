// Where a request runs: on the server's own thread, or apart.
import type { Endpoint } from '@shared/api/core/endpoint';
import type { App } from '../core/app';
import type { Task } from '../core/tasks';
import { leaving, type Http } from './caller';
import { storedReply } from './idempotency';
import { awaitBacklog, patienceOf, patiently } from './patience';
import type { Context, Route } from './route';
import { prepare, read, store, type Asked, type Safeguards, type Stored } from './running';

type AnyContext = Context<Endpoint>;

type Part = ({ step: 'read' } & Asked) | { step: 'prepare' } | ({ step: 'store' } & Safeguards);

type Errand = Pick<
  AnyContext,
  'actor' | 'now' | 'zone' | 'origin' | 'params' | 'query' | 'body' | 'uploads'
> & {
  /** The route's place among those served. */
  position: number;
  part: Part;
  caller: Omit<AnyContext['caller'], 'setSessionCookie'>;
};

export interface Api {
  app: App;
  endpoints: Endpoint[];
  routes: Route[];
  task: Task<Errand, unknown>;
}

/** A request that has been authorised and validated. */
interface Call extends Api {
  http: Http;
  route: Route;
  context: AnyContext;
}

function setSessionCookie(): never {
  throw new Error('A thread has no response to set a cookie on');
}

export function routeTask(routes: Route[]): Api['task'] {
  const endpoints = routes.map(({ endpoint }) => endpoint);
  return {
    name: 'route',
    async run(app, { position, part, caller, ...request }) {
      const route = routes[position]!;
      const scope = { ...(await app.read()), ...request, routes, endpoints };
      const context = { ...scope, caller: { ...caller, setSessionCookie } } as AnyContext;
      if (part.step === 'read') return app.holdStill(() => read(app, route, context, part));
      return part.step === 'store' ? store(app, route, context, part) : prepare(app, route, context);
    },
  };
}

function runApart({ app, task, http, route, context }: Call, part: Part, isHeavy = true): Promise<unknown> {
  const { actor, now, zone, origin, params, query, body, uploads, routes } = context;
  const { setSessionCookie: _onlyHere, ...caller } = context.caller;
  const request = { actor, now, zone, origin, params, query, body, uploads, caller };
  // Stopped just after its commit, a write would skip what it does next.
  const signal = part.step === 'store' ? new AbortController().signal : leaving(http);
  return app.threads.run(task, { ...request, position: routes.indexOf(route), part }, { signal, isHeavy });
}

/** Gives the reply's JSON. */
export async function runRead(call: Call, asked: Asked): Promise<string> {
  const { app, http, route, context } = call;
  const isHeavy = route.runs === 'apart' || Boolean(asked.format);
  const isApart = isHeavy || (!route.runs && !route.prepare && (await app.threads.takeReads()));
  return patiently(app, http, () =>
    isApart
      ? (runApart(call, { step: 'read', ...asked }, isHeavy) as Promise<string>)
      : read(app, route, context, asked),
  );
}

async function prepareAndStore(call: Call, safeguards: Safeguards): Promise<Stored> {
  const { app, route, context } = call;
  const isApart = route.runs === 'apart';
  if (isApart && !route.prepare) return runApart(call, { step: 'store', ...safeguards }) as Promise<Stored>;
  const { key } = safeguards;
  const earlier = key && route.prepare ? await storedReply(context, key.fingerprint) : null;
  if (earlier) return { ...earlier, mayBeUnfinished: true };
  const prepared = await (isApart ? runApart(call, { step: 'prepare' }) : prepare(app, route, context));
  return store(app, route, context, safeguards, prepared);
}

export async function runWrite(call: Call, safeguards: Safeguards): Promise<unknown> {
  const { app, http, route, context } = call;
  const { reply, mayBeUnfinished } = await patiently(app, http, () => prepareAndStore(call, safeguards));
  if (!mayBeUnfinished) return reply;
  await awaitBacklog(app, http, route.reread ? Infinity : patienceOf(http));
  return route.reread ? route.reread(context, reply) : reply;
}
