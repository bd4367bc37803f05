// What happens to every request, in order: identify, authorise, validate, run, present.
import * as v from 'valibot';
import { accessLevel } from '@shared/api/core/access';
import { isWrite, type Endpoint } from '@shared/api/core/endpoint';
import { flag } from '@shared/api/core/fields';
import { uploadLimit } from '@shared/api/core/limits';
import type { App } from '../core/app';
import { forbidden, refusal } from '../core/refusals';
import type { Actor } from '../core/scope';
import { authenticate } from '../core/tokens';
import { originOf, readCaller, type Http } from './caller';
import { readExpected } from './edit-checks';
import { writeKey, type WriteKey } from './idempotency';
import { parseInput, readJson, readParams, readQuery } from './input';
import type { Context, ReceivedFile, Route } from './route';
import { pickerQuery } from './picker-query';
import { runRead, runWrite, type Api } from './placing';
import { replyText } from './running';
import { receiveUploads } from './uploads';

type AnyContext = Context<Endpoint>;

async function readBody(app: App, http: Http, endpoint: Endpoint, uploads: ReceivedFile[]): Promise<unknown> {
  const { incoming } = http.env;
  if (endpoint.upload)
    return receiveUploads(incoming, app.services.blobs, uploads, uploadLimit(endpoint.path));
  // Left open after a refusal, so that the reply can still be sent.
  return endpoint.body && readJson(http.req, incoming.iterator({ destroyOnReturn: false }));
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

async function answer(api: Api, route: Route, http: Http, uploads: ReceivedFile[]): Promise<Response> {
  const { app, endpoints, routes } = api;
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
  const isPicker = level === 'picker';
  if (format && isPicker) throw forbidden();
  const call = { ...api, http, route, context };
  const send = (json: string): Response =>
    http.body(json, format ? 200 : (endpoint.status ?? 200), { 'Content-Type': 'application/json' });
  if (format || !isWrite(endpoint)) return send(await runRead(call, { format, isPicker }));

  const expected = specOnly ? undefined : readExpected(endpoint, sentBody);
  const whole = await runWrite(call, { key: readWriteKey(http, endpoint, context), expected });
  return send(replyText(app, endpoint, whole, isPicker));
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
