// What happens to every request, in order: identify, authorise, validate, run, present.
import * as v from 'valibot';
import { accessLevel } from '@shared/api/core/access';
import { knownFields } from '@shared/api/core/additions';
import { isWrite, type Endpoint } from '@shared/api/core/endpoint';
import { flag } from '@shared/api/core/fields';
import { uploadLimit } from '@shared/api/core/limits';
import { page } from '@shared/api/core/lists';
import type { App } from '../core/app';
import { forbidden, invalid, refusal } from '../core/refusals';
import type { Actor, Scope } from '../core/scope';
import { authenticate } from '../core/tokens';
import { offerFile } from './offer-file';
import { originOf, readCaller, type Http } from './caller';
import { assertUnchanged, readExpected, type Expected } from './edit-checks';
import { storedReply, writeKey, writeOnce, type WriteKey } from './idempotency';
import { parseInput, readJson, readParams, readQuery } from './input';
import type { Context, ReceivedFile, Route } from './route';
import { pickerQuery } from './picker-query';
import { receiveUploads } from './uploads';

type AnyContext = Context<Endpoint>;

interface Api {
  app: App;
  endpoints: Endpoint[];
  routes: Route[];
}

async function readBody(app: App, http: Http, endpoint: Endpoint, uploads: ReceivedFile[]): Promise<unknown> {
  const { incoming } = http.env;
  if (endpoint.upload)
    return receiveUploads(incoming, app.services.blobs, uploads, uploadLimit(endpoint.path));
  // Left open after a refusal, so that the reply can still be sent.
  return endpoint.body && readJson(http.req, incoming.iterator({ destroyOnReturn: false }));
}

async function runExport(
  app: App,
  route: Route,
  context: AnyContext,
  requested: unknown,
): Promise<{ url: string }> {
  const formats = route.endpoint.exports ?? [];
  const format = formats.find((offered) => offered === requested);
  if (!format || !route.export)
    throw invalid('export', `Formato de exportação inválido. Use ${formats.join(' ou ')}`);
  return offerFile(context, await route.export({ ...context, stream: app.stream }, format));
}

async function runHandler(
  app: App,
  route: Route,
  context: AnyContext,
  key: WriteKey | null,
  expected: Expected,
): Promise<unknown> {
  const earlier = key && route.prepare ? await storedReply(context, key.fingerprint) : null;
  if (earlier) return earlier.reply;
  const write = <T>(work: (scope: Scope) => Promise<T>): Promise<T> => app.write(work, context.actor);
  const prepared = await route.prepare?.({ ...context, write });
  if (!isWrite(route.endpoint)) return route.handle(context, prepared);
  return write((scope) => {
    const handle = async (): Promise<unknown> => {
      const writing = { ...context, ...scope } as AnyContext;
      await assertUnchanged(writing, route.endpoint, expected);
      return route.handle(writing, prepared);
    };
    return key ? writeOnce(scope, key, handle) : handle();
  });
}

function readWriteKey(http: Http, endpoint: Endpoint, context: AnyContext): WriteKey | null {
  const key = http.req.header('idempotency-key');
  if (!key || !context.actor || !isWrite(endpoint) || endpoint.secretReply || context.services.specOnly)
    return null;
  const files = context.uploads.map(({ name, size }) => [name, size]);
  return writeKey(key, context.actor.id, [
    endpoint.method,
    http.req.path,
    context.query,
    context.body,
    files,
  ]);
}

/** Until they set up the second factor that their role requires, a user gets no more than a stranger does. */
function admitted(actor: Actor | null, endpoint: Endpoint): Actor | null {
  if (!actor?.must_enrol || endpoint.openBeforeEnrolment) return actor;
  if (endpoint.access !== 'public') throw refusal(403, 'ENROLMENT_REQUIRED');
  return null;
}

async function answer(
  { app, endpoints, routes }: Api,
  route: Route,
  http: Http,
  uploads: ReceivedFile[],
): Promise<Response> {
  const { endpoint } = route;
  const { specOnly, publicUrl, trustProxy } = app.services;
  const origin = originOf(http, publicUrl);
  const caller = readCaller(http, endpoint, origin, trustProxy);
  const reader = await app.read();
  const actor = admitted(await authenticate(app, reader, caller.token), endpoint);
  const level = accessLevel(actor, endpoint);
  if (level === 'none') throw actor ? forbidden() : refusal(401, 'UNAUTHENTICATED');

  const sentQuery = readQuery(http.req);
  const params = readParams(http.req);
  const asked = parseInput(endpoint.query, sentQuery, specOnly);
  const query = level === 'picker' ? pickerQuery(endpoint, asked) : asked;
  const sentBody = await readBody(app, http, endpoint, uploads);
  const body = parseInput(endpoint.body, sentBody, specOnly);
  const context = {
    ...reader,
    actor,
    origin,
    caller,
    params,
    query,
    body,
    uploads,
    endpoints,
    routes,
  } as AnyContext;

  const format =
    endpoint.exports && (sentQuery.export ?? (sentBody as { export?: unknown } | undefined)?.export);
  if (format) {
    if (level === 'picker') throw forbidden();
    return http.json(await runExport(app, route, context, format));
  }

  const expected = specOnly ? undefined : readExpected(endpoint, sentBody);
  const whole = await runHandler(app, route, context, readWriteKey(http, endpoint, context), expected);
  const reply = level === 'picker' && endpoint.picker ? v.parse(page(endpoint.picker), whole) : whole;
  return http.json(
    (specOnly ? knownFields(endpoint.response, reply, []) : reply) as object,
    endpoint.status ?? 200,
  );
}

function chosenRoute(route: Route, http: Http): Route {
  const { variant } = route;
  return variant && v.safeParse(flag(), http.req.query(variant.flag)).output === 1 ? variant.route : route;
}

export async function dispatch(api: Api, route: Route, http: Http): Promise<Response> {
  const uploads: ReceivedFile[] = [];
  try {
    return await answer(api, chosenRoute(route, http), http, uploads);
  } finally {
    for (const { key, kept } of uploads) if (key && !kept) await api.app.services.blobs.remove('files', key);
  }
}
