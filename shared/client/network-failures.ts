import { fail, type Failed } from './results';

export const TIMED_OUT = 'O servidor demorou demais para responder. Tente novamente.';
export const REDIRECTED =
  'O servidor redirecionou para outro endereço. Informe o endereço final, e confira se começa com https://.';

/** Chromium's error names and Node's. A browser page is never told the cause. */
const CAUSES: [RegExp, string][] = [
  [/TimeoutError|TIMED_?OUT/, TIMED_OUT],
  [
    /CONNECTION_REFUSED|ECONNREFUSED/,
    'O servidor recusou a conexão. Confira se ele está ligado e se o endereço e a porta estão certos.',
  ],
  [
    /NAME_NOT_RESOLVED|NAME_RESOLUTION|ENOTFOUND|EAI_AGAIN/,
    'O endereço do servidor não foi encontrado. Confira o que foi digitado e a sua conexão.',
  ],
  [
    /CERT_|_CERT|UNABLE_TO_VERIFY/,
    'O certificado de segurança do servidor não é confiável ou venceu. Avise quem administra o servidor.',
  ],
  [
    /ERR_SSL|EPROTO/,
    'O servidor não aceitou uma conexão segura. Confira se o endereço é https:// ou http://.',
  ],
  [/INTERNET_DISCONNECTED|ENETUNREACH/, 'Este computador está sem conexão com a rede.'],
  [/PROXY|TUNNEL/, 'O proxy da rede não deixou chegar ao servidor.'],
  [/UNSAFE_PORT|bad port/, 'Esta porta é reservada a outros serviços. Confira a porta do endereço.'],
  [/Redirect was cancelled/, REDIRECTED],
  [
    /CONNECTION_(RESET|CLOSED)|EMPTY_RESPONSE|LENGTH_MISMATCH|INCOMPLETE_CHUNKED|ECONNRESET|UND_ERR_SOCKET/,
    'A conexão com o servidor caiu antes do fim da resposta. Tente novamente.',
  ],
];

/** The name, code and message of an error and of its causes, without the URL that ofetch puts in its own. */
export function describeError(error: unknown): string {
  if (typeof error !== 'object' || error === null) return '';
  const { name, code, message, cause } = error as Record<string, string | undefined>;
  return `${name} ${code} ${name === 'FetchError' ? '' : message} ${describeError(cause)}`;
}

export function networkFailure(error: unknown): Failed {
  const description = describeError(error);
  const cause = CAUSES.find(([pattern]) => pattern.test(description))?.[1];
  return fail('UNREACHABLE', cause ?? 'Não foi possível falar com o servidor. Confira a sua conexão.');
}

export const notAnApi = (): Failed =>
  fail('NOT_AN_API', 'Este endereço respondeu, mas não é um servidor do Expediente. Confira o endereço.');
