// Microsoft 365 takes no password: an application trades its secret for a token that lasts about an hour.
import { ofetch } from 'ofetch';
import * as v from 'valibot';
import { SignInFailure } from './connection-faults';

const SCOPE = 'https://outlook.office365.com/.default';
const TIMEOUT_MS = 10_000;

const tokenReply = v.object({ access_token: v.pipe(v.string(), v.nonEmpty()), expires_in: v.number() });
const errorReply = v.object({ error_codes: v.tuple([v.number()]) });

const NO_DIRECTORY = 'A Microsoft não encontrou o diretório. Confira o ID do diretório (locatário).';
/** By the number after AADSTS. Microsoft's own sentences are never repeated, as they may quote what we sent. */
const CAUSES: Record<number, string> = {
  90002: NO_DIRECTORY,
  900023: NO_DIRECTORY,
  700016: 'A Microsoft não encontrou o aplicativo neste diretório. Confira o ID do aplicativo.',
  7000215: 'A Microsoft recusou o segredo. Cole o Valor do segredo, e não o ID dele.',
  7000222: 'O segredo do aplicativo venceu. Crie outro no Microsoft Entra e cole-o aqui.',
};

function causeOf(status: number, body: unknown): string {
  if (status >= 500 || status === 429)
    return 'O login da Microsoft está indisponível. Tente de novo mais tarde.';
  if (!v.is(errorReply, body))
    return 'O login da Microsoft deu uma resposta inesperada. Confira o proxy da rede.';
  const [code] = body.error_codes;
  return CAUSES[code] ?? `A Microsoft recusou o aplicativo (AADSTS${code}). Confira-o no Microsoft Entra.`;
}

export async function requestToken(
  tenant: string,
  client_id: string,
  client_secret: string,
): Promise<v.InferOutput<typeof tokenReply>> {
  const login = process.env.EXPEDIENTE_MICROSOFT_LOGIN_URL ?? 'https://login.microsoftonline.com';
  const { status, _data: body } = await ofetch
    .raw<unknown>(`${login}/${tenant}/oauth2/v2.0/token`, {
      method: 'POST',
      body: new URLSearchParams({ grant_type: 'client_credentials', scope: SCOPE, client_id, client_secret }),
      retry: false,
      // Following a redirect could carry the secret to another host.
      redirect: 'manual',
      ignoreResponseError: true,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    .catch(() => {
      // The error holds the request, secret included, so it must not reach the log.
      throw new SignInFailure(
        'Não foi possível falar com o login da Microsoft. Confira a conexão do servidor.',
      );
    });
  if (!v.is(tokenReply, body)) throw new SignInFailure(causeOf(status, body));
  return body;
}
