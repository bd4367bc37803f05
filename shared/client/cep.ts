import type { Result } from '../api/core/request';
import { cepDigits } from '../domain/address';
import type { CepAddress } from '../ipc';
import type { Fetch } from './ports';
import { fail, invalidField, isRecord, ok } from './results';
import { createHttp } from './transport';

export interface CepServices {
  viaCepUrl?: string;
  brasilApiUrl?: string;
}

const TIMEOUT_MS = 5000;

/** A city-wide CEP has a blank street, which must not replace what the user typed. */
const filled = (value: unknown): string | null => (typeof value === 'string' && value.trim()) || null;

export async function lookUpCep(
  fetch: Fetch,
  cep: string,
  { viaCepUrl = 'https://viacep.com.br', brasilApiUrl = 'https://brasilapi.com.br' }: CepServices = {},
): Promise<Result<CepAddress | null>> {
  const digits = cepDigits(cep);
  if (!digits) return invalidField('zip_code', 'O CEP deve ter 8 dígitos');
  const services = [
    { url: `${viaCepUrl}/ws/${digits}/json/`, keys: ['logradouro', 'bairro', 'localidade', 'uf'] },
    { url: `${brasilApiUrl}/api/cep/v1/${digits}`, keys: ['street', 'neighborhood', 'city', 'state'] },
  ];
  let isUnknown = false;
  for (const { url, keys } of services) {
    const response = await createHttp(fetch)
      .raw<unknown>(url, { signal: AbortSignal.timeout(TIMEOUT_MS), ignoreResponseError: true })
      .catch(() => null);
    const body = response?._data;
    if (!response || !isRecord(body)) continue;
    const [street = null, neighborhood = null, city = null, state = null] = keys.map((key) =>
      filled(body[key]),
    );
    if (response.ok && city) return ok({ street, neighborhood, city, state });
    isUnknown ||= 'erro' in body || response.status === 404;
  }
  if (isUnknown) return ok(null);
  return fail('CEP_UNAVAILABLE', 'Não foi possível consultar o CEP agora. Preencha o endereço manualmente.');
}
