import type { Result } from '../api/core/request';
import { invalidField, ok } from './results';

const LOCAL_HOST =
  /^(localhost|\[::1\]|(127|10)(\.\d+){3}|(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})(:|\/|$)/i;

export function parseUrl(text: string, base?: string): URL | null {
  try {
    return new URL(text, base);
  } catch {
    return null;
  }
}

export const isWebUrl = (url: URL | null): url is URL =>
  url?.protocol === 'http:' || url?.protocol === 'https:';

export const isOpenableLink = (url: URL | null): url is URL => url?.protocol === 'mailto:' || isWebUrl(url);

/** Whether what is sent there crosses a network unencrypted. */
export function isExposedAddress(address: string): boolean {
  const url = parseUrl(address);
  return url?.protocol === 'http:' && !/^(localhost|\[::1\]|127(\.\d+){3})$/.test(url.hostname);
}

/** Reads an address as people type it. With no scheme it is https, unless it is on the local network. */
export function parseServerAddress(typed: string): Result<string> {
  const text = typed.trim();
  if (text === '') return invalidField('url', 'Endereço é requerido');
  const scheme = LOCAL_HOST.test(text) ? 'http' : 'https';
  const url = /\s/.test(text) ? null : parseUrl(text.includes('://') ? text : `${scheme}://${text}`);
  if (!isWebUrl(url) || url.username || url.password) {
    return invalidField('url', 'Endereço inválido. Use o formato https://expediente.suaempresa.com.br');
  }
  return ok(url.origin + url.pathname.replace(/(\/v1|\/login)?\/*$/, ''));
}

/** Null for any path that would leave the server's API, so that the token cannot be sent elsewhere. */
export function apiUrl(serverUrl: string, path: string): string | null {
  const root = `${serverUrl}/v1/`;
  const [route = ''] = path.split('?');
  const isRelative = !/^\/|^[^/]*:|\\|%2f|%5c/i.test(route);
  const url = isRelative ? parseUrl(path, root) : null;
  return url?.href.startsWith(root) ? url.href : null;
}

/** The route as a lenient server would match it, whatever its case, escapes or spare slashes. */
export function canonicalRoute(path: string): string {
  const pathname = parseUrl(path, 'http://server/v1/')?.pathname ?? '';
  const unescaped = pathname.replaceAll(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return unescaped.toLowerCase().split('/').filter(Boolean).slice(1).join('/');
}
