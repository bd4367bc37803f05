// The two calls that we make to Salesforce: a token, and a query.
import { ofetch, type FetchOptions } from 'ofetch';
import * as v from 'valibot';
import { givesTokens, isOrgAddress, OWN_DOMAIN_NEEDED } from '@shared/api/sales/salesforce';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { unseal } from '../../core/secrets';
import type { SalesforceSettings } from './settings';

const TIMEOUT_MS = 60_000;
const DATA_PATH = '/services/data/';

const tokenReply = v.object({ access_token: v.string(), instance_url: v.string() });
const apiErrors = v.tuple([
  v.object({ errorCode: v.pipe(v.string(), v.regex(/^[A-Z_]{1,60}$/)), message: v.string() }),
]);
const queryReply = v.object({
  totalSize: v.number(),
  done: v.boolean(),
  nextRecordsUrl: v.nullish(v.pipe(v.string(), v.startsWith(DATA_PATH))),
  records: v.array(v.record(v.string(), v.unknown())),
});

export type OrgRecord = Record<string, unknown>;

export interface Org {
  pages: (soql: string) => AsyncGenerator<{ totalSize: number; records: OrgRecord[] }>;
  all: (soql: string) => Promise<OrgRecord[]>;
}

interface Answer {
  status: number;
  body: unknown;
}

/** Always our own 409: to our client, a 401 or a 403 would be about the user. */
export const syncFailure = (message: string): Error => conflict(message, 'SALESFORCE_FAILED');

const unexpected = (status: number): Error =>
  syncFailure(
    status >= 500
      ? `O Salesforce está indisponível (erro ${status}). Tente de novo mais tarde.`
      : 'O endereço não respondeu como o Salesforce. Confira-o nas configurações.',
  );

/** Their sentences are never repeated, as they may quote what we sent. */
function queryFailure({ status, body }: Answer): Error {
  if (!v.is(apiErrors, body)) return unexpected(status);
  const [{ errorCode, message }] = body;
  if (errorCode === 'REQUEST_LIMIT_EXCEEDED')
    return syncFailure('O limite diário de chamadas do Salesforce foi atingido. Tente de novo mais tarde.');
  if (status === 401)
    return syncFailure('O Salesforce recusou a sessão. Confira o usuário de execução do aplicativo.');
  const column = /No such column '(\w+)'/.exec(message)?.[1];
  if (column)
    return syncFailure(
      `O campo ${column} não existe no Salesforce, ou o usuário de execução não pode lê-lo.`,
    );
  return syncFailure(`O Salesforce recusou a consulta (${errorCode}).`);
}

export function connect(
  scope: Pick<Scope, 'services'>,
  settings: SalesforceSettings,
  signal: AbortSignal,
): Org {
  let session: v.InferOutput<typeof tokenReply> | undefined;

  async function request(url: string, options: FetchOptions<'json'>): Promise<Answer> {
    try {
      const { status, _data: body } = await ofetch.raw<unknown>(url, {
        ...options,
        retry: false,
        // Following a redirect could carry the secret to another host.
        redirect: 'manual',
        responseType: 'json',
        ignoreResponseError: true,
        signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
      });
      return { status, body };
    } catch {
      // The error holds the request, secret included, so it must not reach the log.
      throw syncFailure(
        'Não foi possível falar com o Salesforce. Confira o endereço e a conexão do servidor.',
      );
    }
  }

  async function signIn(): Promise<v.InferOutput<typeof tokenReply>> {
    if (!givesTokens(settings.url)) throw syncFailure(`${OWN_DOMAIN_NEEDED}, nas configurações.`);
    const client_secret = unseal(scope, settings.client_secret);
    if (client_secret === null)
      throw syncFailure('O segredo salvo não pôde ser lido. Digite-o de novo nas configurações.');
    const { status, body } = await request(`${settings.url}/services/oauth2/token`, {
      method: 'POST',
      body: new URLSearchParams({
        grant_type: 'client_credentials',
        client_id: settings.client_id,
        client_secret,
      }),
    });
    if ([400, 401, 403].includes(status))
      throw syncFailure(
        'O Salesforce recusou a chave ou o segredo. Confira-os, e se o aplicativo tem um usuário de execução.',
      );
    if (!v.is(tokenReply, body) || !isOrgAddress(body.instance_url)) throw unexpected(status);
    return body;
  }

  async function get(path: string): Promise<Answer> {
    session ??= await signIn();
    return request(session.instance_url + path, {
      headers: { Authorization: `Bearer ${session.access_token}` },
    });
  }

  async function readPage(path: string): Promise<v.InferOutput<typeof queryReply>> {
    let answer = await get(path);
    if (answer.status === 401) {
      session = undefined;
      answer = await get(path);
    }
    if (!v.is(queryReply, answer.body)) throw queryFailure(answer);
    return answer.body;
  }

  const pages: Org['pages'] = async function* (soql) {
    let path = `${DATA_PATH}v62.0/query?q=${encodeURIComponent(soql)}`;
    for (;;) {
      const page = await readPage(path);
      yield page;
      if (page.done) return;
      if (!page.nextRecordsUrl) throw unexpected(200);
      path = page.nextRecordsUrl;
    }
  };

  async function all(soql: string): Promise<OrgRecord[]> {
    const records: OrgRecord[] = [];
    for await (const page of pages(soql)) records.push(...page.records);
    return records;
  }

  return { pages, all };
}
