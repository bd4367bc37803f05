// Runs a route's steps, on whichever thread this is.
import * as v from 'valibot';
import { knownFields } from '@shared/api/core/additions';
import type { Endpoint } from '@shared/api/core/endpoint';
import { page } from '@shared/api/core/lists';
import type { App } from '../core/app';
import { leftBacklog } from '../core/backlog';
import { invalid } from '../core/refusals';
import { assertUnchanged, type Expected } from './edit-checks';
import { writeOnce, type WriteKey } from './idempotency';
import { offerFile } from './offer-file';
import type { Context, Route } from './route';

type AnyContext = Context<Endpoint>;

/** What a read asks for beside its input. */
export interface Asked {
  /** Of an export. */
  format: unknown;
  isPicker: boolean;
}

/** What makes a write safe to repeat, and safe beside a colleague's. */
export interface Safeguards {
  key: WriteKey | null;
  expected: Expected;
}

export interface Stored {
  reply: unknown;
  /** It left a backlog, or repeats a write that may have. */
  mayBeUnfinished: boolean;
}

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

export function store(
  app: App,
  route: Route,
  context: AnyContext,
  { key, expected }: Safeguards,
  prepared?: unknown,
): Promise<Stored> {
  return app.write(async (scope) => {
    let isRepeat = true;
    const handle = async (): Promise<unknown> => {
      isRepeat = false;
      const writing = { ...context, ...scope } as AnyContext;
      await assertUnchanged(writing, route.endpoint, expected);
      return route.handle(writing, prepared);
    };
    const reply = await (key ? writeOnce(scope, key, handle) : handle());
    return { reply, mayBeUnfinished: isRepeat || leftBacklog(scope) };
  }, context.actor);
}
