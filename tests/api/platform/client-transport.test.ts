import type { RequestListener } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { lookUpCep } from '@shared/client/cep';
import { probeServer } from '@shared/client/probe';
import { createTransport } from '@shared/client/transport';
import { KNOWN_CEPS, startCepServer } from '../../support/cep-server';
import { listen } from '../../support/http-stub';

const transport = createTransport(fetch);
const me = { method: 'GET', path: 'me' } as const;
const failing = (text: string) => ({ ok: false, failure: { message: expect.stringContaining(text) } });

async function stub(handler: (...call: Parameters<RequestListener>) => unknown) {
  const server = await listen(handler);
  onTestFinished(server.close);
  return server;
}

describe('the transport', () => {
  it('sends files as files[], beside the fields', async () => {
    let form = new FormData();
    const { url } = await stub(async (request, response) => {
      const headers = { 'Content-Type': request.headers['content-type']! };
      form = await new Response(await buffer(request), { headers }).formData();
      response.end('[]');
    });
    const files = [{ name: 'ação.txt', type: 'text/plain', bytes: new TextEncoder().encode('olá') }];
    await transport(
      { serverUrl: url },
      { method: 'POST', path: 'files', body: { dir: 'a', no: null }, files },
    );
    const file = form.get('files[]') as File;
    expect([[...form.keys()], file.name, await file.text()]).toEqual([['dir', 'files[]'], 'ação.txt', 'olá']);
  });

  it('asks once, even when the server fails', async () => {
    let asked = 0;
    const { url } = await stub((_request, response) => {
      asked += 1;
      response.writeHead(503).end();
    });
    expect(await transport({ serverUrl: url }, me)).toMatchObject(failing('fora do ar'));
    expect(asked).toBe(1);
  });

  it('gives up on a body that stalls', async () => {
    const { url } = await stub((_request, response) => response.write('{'));
    expect(await transport({ serverUrl: url, timeoutMs: 200 }, me)).toMatchObject(failing('demorou demais'));
  });

  it.each([
    ['goes on while bytes flow', 60, { ok: true }],
    ['is given up once they stop', 58, failing('demorou demais')],
  ])('an upload of an hour %s', async (_name, minutesOfProgress, outcome) => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const overSlowLink = createTransport(async (_url, { signal, onBytesSent }) => {
      for (let minute = 1; minute <= 60; minute++) {
        vi.advanceTimersByTime(60_000);
        signal.throwIfAborted();
        if (minute <= minutesOfProgress) onBytesSent();
      }
      return new Response('[]');
    });
    const files = [{ name: 'a.bin', type: '', bytes: new Uint8Array(1000) }];
    const request = { method: 'POST', path: 'files', files } as const;
    expect(await overSlowLink({ serverUrl: 'http://127.0.0.1' }, request)).toMatchObject(outcome);
  });

  it.each([200, 401, 404])('does not take a web site that answers %i for a server', async (status) => {
    const { url } = await stub((_request, response) => response.writeHead(status).end('<html></html>'));
    expect(await probeServer(transport, url, Date.now)).toMatchObject(
      failing('não é um servidor do Expediente'),
    );
  });
});

it('looks a CEP up in ViaCEP, then in BrasilAPI', async () => {
  const server = await startCepServer();
  onTestFinished(server.close);
  const lookUp = (cep: string) => lookUpCep(fetch, cep, { viaCepUrl: server.url, brasilApiUrl: server.url });
  const paulista = { ok: true, value: KNOWN_CEPS['01310100'] };

  server.down.brasilApi = true;
  expect(await lookUp(' 01.310-100')).toEqual(paulista);
  expect(await lookUp('78175000')).toMatchObject({ value: { street: null, city: 'Poconé' } });
  expect(await lookUp('99999999')).toEqual({ ok: true, value: null });
  expect(await lookUp('123')).toMatchObject(failing('8 dígitos'));
  server.down.viaCep = true;
  expect(await lookUp('01310100')).toMatchObject(failing('Preencha o endereço manualmente'));
  server.down.brasilApi = false;
  expect(await lookUp('01310100')).toEqual(paulista);
});
