import { listen } from './http-stub';

export const KNOWN_CEPS = {
  '01310100': { street: 'Avenida Paulista', neighborhood: 'Bela Vista', city: 'São Paulo', state: 'SP' },
  // City-wide: it has no street.
  '78175000': { street: '', neighborhood: '', city: 'Poconé', state: 'MT' },
};

/** Answers as ViaCEP and as BrasilAPI. Set `down.viaCep` or `down.brasilApi` to take one out. */
export async function startCepServer() {
  const down = { viaCep: false, brasilApi: false };
  const server = await listen(({ url = '' }, response) => {
    const json = (status: number, body: object) =>
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
    const [, viaCep, brasilApi] = /^\/ws\/(\d{8})\/json\/$|^\/api\/cep\/v1\/(\d{8})$/.exec(url) ?? [];
    const address = KNOWN_CEPS[(viaCep ?? brasilApi) as keyof typeof KNOWN_CEPS];
    if (!viaCep && !brasilApi) return response.writeHead(400).end();
    if (viaCep ? down.viaCep : down.brasilApi) return response.writeHead(503).end('Service Unavailable');
    if (brasilApi) return address ? json(200, address) : json(404, { name: 'CepPromiseError' });
    if (!address) return json(200, { erro: 'true' });
    const { street, neighborhood, city, state } = address;
    return json(200, { logradouro: street, bairro: neighborhood, localidade: city, uf: state });
  });
  return { ...server, down };
}

export type CepServer = Awaited<ReturnType<typeof startCepServer>>;
