// The part of a request that may run in a thread: a whole read, or a write's `prepare`.
import * as v from 'valibot';
import { knownFields } from '@shared/api/core/additions';
import { isWrite, type Endpoint } from '@shared/api/core/endpoint';
import { page } from '@shared/api/core/lists';
import type { App } from '../core/app';
import { invalid } from '../core/refusals';
import type { Task } from '../core/tasks';
import { offerFile } from './offer-file';
import type { Context, Route } from './route';

type AnyContext = Context<Endpoint>;

/** What a request asks for beside its input. */
export interface Asked {
  /** Of an export. */
  format: unknown;
  isPicker: boolean;
}

type Errand = Asked &
  Pick<AnyContext, 'actor' | 'now' | 'zone' | 'origin' | 'params' | 'query' | 'body' | 'uploads'> & {
    /** The route's place among those served. */
    position: number;
    caller: Omit<AnyContext['caller'], 'setSessionCookie'>;
  };

export type RouteTask = Task<Errand, unknown>;

/** The reply's JSON, with only the fields that this caller gets. */
export function replyText({ services }: App, endpoint: Endpoint, whole: unknown, isPicker: boolean): string {
  const reply = isPicker && endpoint.picker ? v.parse(page(endpoint.picker), whole) : whole;
  return JSON.stringify(services.specOnly ? knownFields(endpoint.response, reply, []) : reply);
}

export const prepare = async (app: App, route: Route, context: AnyContext): Promise<unknown> =>
  route.prepare?.({ ...context, write: (work) => app.write(work, context.actor) });

export async function read(app: App, route: Route, context: AnyContext, asked: Asked): Promise<string> {
  const { endpoint } = route;
  if (!asked.format) {
    const whole = await route.handle(context, await prepare(app, route, context));
    return replyText(app, endpoint, whole, asked.isPicker);
  }
  const formats = endpoint.exports ?? [];
  const format = formats.find((offered) => offered === asked.format);
  if (!format || !route.export)
    throw invalid('export', `Formato de exportação inválido. Use ${formats.join(' ou ')}`);
  const file = await route.export({ ...context, stream: app.stream }, format);
  return JSON.stringify(await offerFile(context, file));
}

export function errandOf(route: Route, context: AnyContext, asked: Asked): Errand {
  const { actor, now, zone, origin, params, query, body, uploads, routes } = context;
  const { setSessionCookie: _onlyHere, ...caller } = context.caller;
  const position = routes.indexOf(route);
  return { ...asked, position, actor, now, zone, origin, params, query, body, uploads, caller };
}

function setSessionCookie(): never {
  throw new Error('A thread has no response to set a cookie on');
}

export function routeTask(routes: Route[]): RouteTask {
  const endpoints = routes.map(({ endpoint }) => endpoint);
  return {
    name: 'route',
    async run(app, { position, format, isPicker, caller, ...request }) {
      const route = routes[position]!;
      const scope = { ...(await app.read()), ...request, routes, endpoints };
      const context = { ...scope, caller: { ...caller, setSessionCookie } } as AnyContext;
      if (!format && isWrite(route.endpoint)) return prepare(app, route, context);
      return app.holdStill(() => read(app, route, context, { format, isPicker }));
    },
  };
}
