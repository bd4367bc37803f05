import { describe, expect, it } from 'vitest';
import { apiUrl, canonicalRoute, isExposedAddress, parseServerAddress } from './server-address';

it('only plain HTTP to another machine exposes a password', () => {
  const exposed = ['http://192.168.0.10:3333', 'http://localhost.example', 'http://127.0.0.1.example'];
  const safe = ['https://empresa.example', 'http://localhost:3333', 'http://127.0.0.1', 'http://[::1]:80'];
  expect([...exposed, ...safe].filter(isExposedAddress)).toEqual(exposed);
});

describe('a typed server address', () => {
  it.each([
    [' empresa.example ', 'https://empresa.example'],
    ['empresa.example:8443/', 'https://empresa.example:8443'],
    ['localhost:3000', 'http://localhost:3000'],
    ['192.168.0.10:3000/v1/', 'http://192.168.0.10:3000'],
    ['10.0.0.1.example', 'https://10.0.0.1.example'],
    ['HTTPS://Empresa.example/expediente/login?x=1', 'https://empresa.example/expediente'],
  ])('%s is %s', (typed, url) => {
    expect(parseServerAddress(typed)).toEqual({ ok: true, value: url });
  });

  it.each(['', 'meu servidor', 'ftp://empresa.example', 'http://', 'https://ana:senha@empresa.example'])(
    '"%s" is refused under its field',
    (typed) => {
      expect(parseServerAddress(typed)).toMatchObject({ failure: { fields: [{ field: 'url' }] } });
    },
  );
});

describe('an API path', () => {
  const server = 'https://empresa.example/app';

  it('stays under /v1, with its query', () => {
    expect(apiUrl(server, 'clients?sort=name:asc&search=a%2Fb')).toBe(
      `${server}/v1/clients?sort=name:asc&search=a%2Fb`,
    );
  });

  it.each([
    'https://other.example/',
    '//other.example',
    '\\\\other.example',
    '/me',
    '../me',
    '%2e%2e/me',
    '..%2fme',
  ])('%s is refused', (path) => expect(apiUrl(server, path)).toBeNull());

  it.each([
    'auth/login?x',
    'AUTH//Login/',
    './auth/login',
    'x/../%61uth/login',
    '../v1/auth/login',
    'au\tth/login',
  ])('%s is the sign-in route', (path) => expect(canonicalRoute(path)).toBe('auth/login'));
});
