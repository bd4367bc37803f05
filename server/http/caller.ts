import type { HttpBindings } from '@hono/node-server';
import type { Context as HonoContext } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { isWrite, type Endpoint } from '@shared/api/core/endpoint';
import { SESSION_HEADER } from '@shared/api/people/session';
import { refusal } from '../core/refusals';
import { SESSION_LIFETIME } from '../core/tokens';
import type { Context } from './route';

export type Http = HonoContext<{ Bindings: HttpBindings }>;

const COOKIE = 'expediente_session';

export const originOf = (http: Http, publicUrl: string | undefined): string =>
  publicUrl ?? new URL(http.req.url).origin;

// A browser attaches the cookie whichever page sent the request, so a write must show that the page was ours.
function assertOwnPage(http: Http, origin: string): void {
  const sender = http.req.header('origin');
  // Over plain HTTP a page's GET has neither header; but no other site can add a header without naming its origin.
  const isOwnGet = http.req.method === 'GET' && http.req.header('idempotency-key') !== undefined;
  const isOwn = sender
    ? [new URL(origin).host, http.req.header('host')].includes(URL.parse(sender)?.host ?? '')
    : http.req.header('sec-fetch-site') === 'same-origin' || isOwnGet;
  if (!isOwn) throw refusal(403, 'FORBIDDEN', 'Esta requisição veio de outro site e foi recusada.');
}

/** The proxy appends the address that it saw. Anything before that is the caller's own word. */
function addressOf(http: Http, trustProxy: boolean): string {
  const forwarded = trustProxy ? http.req.header('x-forwarded-for')?.split(',').at(-1)?.trim() : undefined;
  return forwarded || (http.env.incoming.socket.remoteAddress ?? '');
}

/** Aborts once the caller no longer waits for the reply. */
export function leaving({ env: { outgoing } }: Http): AbortSignal {
  const left = new AbortController();
  const leave = (): void => {
    if (!outgoing.writableEnded) left.abort(refusal(503, 'STOPPED'));
  };
  if (outgoing.destroyed) leave();
  else outgoing.once('close', leave);
  return left.signal;
}

/** Who is calling, as far as the request itself says. */
export function readCaller(
  http: Http,
  endpoint: Endpoint,
  origin: string,
  trustProxy: boolean,
): Context<Endpoint>['caller'] {
  const bearer = /^Bearer +(\S+)$/i.exec(http.req.header('authorization') ?? '')?.[1];
  const cookie = bearer ? undefined : getCookie(http, COOKIE);
  const wantsCookie = http.req.header(SESSION_HEADER) === 'cookie';
  if ((cookie || wantsCookie) && isWrite(endpoint)) assertOwnPage(http, origin);
  const options = {
    httpOnly: true,
    sameSite: 'Strict',
    path: '/v1',
    secure: origin.startsWith('https:'),
  } as const;
  return {
    address: addressOf(http, trustProxy),
    userAgent: http.req.header('user-agent') ?? '',
    token: bearer ?? cookie,
    wantsCookie,
    setSessionCookie(token) {
      if (token) setCookie(http, COOKIE, token, { ...options, maxAge: SESSION_LIFETIME });
      else if (cookie) deleteCookie(http, COOKIE, options);
    },
  };
}
