import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { isNumericParam } from '@shared/api/core/endpoint';
import { LIMITS } from '@shared/api/core/limits';
import type { App } from '../core/app';
import { refusal } from '../core/refusals';
import { routeTask } from '../http/placing';
import { serveBrowserApp } from '../http/browser-app';
import { dispatch } from '../http/dispatch';
import { serveDownload } from '../http/downloads';
import { replyToError } from '../http/errors';
import { logRequests } from '../http/request-log';
import { startJobs } from './jobs';
import { servedRoutes } from './routes';

export interface ListenOptions {
  host: string;
  port: number;
  /** The renderer's bundle, to serve to browsers. */
  browserAppDir?: string;
  logsRequests?: boolean;
}

export interface RunningServer {
  url: string;
  port: number;
  /** Lets requests and jobs in progress finish, then closes the database. */
  stop: () => Promise<void>;
}

const STOP_GRACE_MS = 5000;
// Longer than clients and proxies keep an idle connection, so that they never reuse one that we just closed.
const KEEP_ALIVE_MS = 310_000;
// Node would cut an upload after five minutes. This only frees a connection that someone keeps alive by a trickle.
const LONGEST_REQUEST_MS = 24 * 3_600_000;

const honoPath = (path: string): string =>
  `/v1/${path.replaceAll(/:(\w+)/g, (param, name: string) => (isNumericParam(name) ? `${param}{[0-9]+}` : param))}`;

function createRouter(
  app: App,
  { browserAppDir, logsRequests }: ListenOptions,
): Hono<{ Bindings: HttpBindings }> {
  const router = new Hono<{ Bindings: HttpBindings }>({ strict: false });
  if (logsRequests) router.use('/v1/*', logRequests(app.services.log));
  router.use(async (http, next) => {
    http.header('X-Content-Type-Options', 'nosniff');
    http.header('Referrer-Policy', 'same-origin');
    http.header('Cache-Control', 'no-store');
    await next();
  });
  const routes = servedRoutes(app.services.specOnly);
  const api = { app, routes, endpoints: routes.map(({ endpoint }) => endpoint), task: routeTask(routes) };
  for (const route of routes) {
    router.on(route.endpoint.method, honoPath(route.endpoint.path), (http) => dispatch(api, route, http));
  }
  router.get('/v1/downloads/:shelf/:key/:name', (http) => serveDownload(app, http));
  router.all('/v1/*', () => {
    throw refusal(404, 'NOT_FOUND', 'Este servidor não tem essa função.');
  });
  if (browserAppDir) serveBrowserApp(router, browserAppDir);
  router.onError((error, http) => {
    app.services.health.note(error);
    return replyToError(error, http, app.services.log);
  });
  return router;
}

export async function listen(app: App, options: ListenOptions): Promise<RunningServer> {
  const { host, port } = options;
  const respond = getRequestListener(createRouter(app, options).fetch);
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: LONGEST_REQUEST_MS },
    (request, response) => {
      // A slow upload goes on while bytes arrive. Silence after the last byte is the handler at work.
      response.setTimeout(LIMITS.requestTimeoutMs, () => {
        if (!request.complete) request.destroy();
      });
      void respond(request, response);
    },
  );
  await once(server.listen(port, host), 'listening');
  const stopJobs = startJobs(app);
  const bound = (server.address() as AddressInfo).port;
  return {
    port: bound,
    url: `http://${host.includes(':') ? `[${host}]` : host}:${bound}`,
    async stop() {
      const deadline = setTimeout(() => server.closeAllConnections(), STOP_GRACE_MS);
      await Promise.all([once(server.close(), 'close'), stopJobs()]);
      clearTimeout(deadline);
      await app.close();
    },
  };
}
