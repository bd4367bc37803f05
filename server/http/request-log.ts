import type { MiddlewareHandler } from 'hono';
import { matchedRoutes } from 'hono/route';
import type { Logger } from 'pino';

/** One line a request. It names the route and not the address, which can hold a search or a signed link. */
export const logRequests =
  (log: Logger): MiddlewareHandler =>
  async (http, next) => {
    const began = performance.now();
    await next();
    const handler = matchedRoutes(http).find(({ method }) => method === http.req.method);
    const route = handler?.path.replaceAll(/\{.*?\}/g, '');
    log.info(
      { method: http.req.method, route, status: http.res.status, ms: Math.round(performance.now() - began) },
      'request',
    );
  };
