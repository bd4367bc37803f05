import { text } from 'node:stream/consumers';
import { listen } from './http-stub';

const APPLICATION = {
  tenant_id: 'empresa.example',
  application_id: 'aplicativo-1',
  client_secret: 'segredo~do-app',
};

/** Stands in for Microsoft's token service, and answers Dovecot's question of whose a token is. The caller closes it. */
export async function startMicrosoftLogin(mailbox: string) {
  const valid = new Set<string>();
  const issued: string[] = [];

  function answer(url: string, form: URLSearchParams): [number, object] {
    const [, token] = /^\/info\?token=(.*)/.exec(url) ?? [];
    if (token) return valid.has(token) ? [200, { email: mailbox }] : [401, { error: 'invalid_token' }];
    const refused = [
      url !== `/${APPLICATION.tenant_id}/oauth2/v2.0/token` && 90002,
      form.get('grant_type') !== 'client_credentials' && 70003,
      form.get('scope') !== 'https://outlook.office365.com/.default' && 70011,
      form.get('client_id') !== APPLICATION.application_id && 700016,
      form.get('client_secret') !== APPLICATION.client_secret &&
        (form.get('client_secret') === 'vencido' ? 7000222 : 7000215),
    ].find(Boolean);
    if (refused) return [400, { error_codes: [refused], error_description: String(form) }];
    const access_token = `token-${issued.length}`;
    issued.push(access_token);
    valid.add(access_token);
    return [200, { token_type: 'Bearer', expires_in: 3599, access_token }];
  }

  const { url, close } = await listen((request, response) => {
    void text(request).then((form) => {
      const [status, body] = answer(request.url, new URLSearchParams(form));
      return response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
    });
  });
  process.env.EXPEDIENTE_MICROSOFT_LOGIN_URL = url;
  return {
    url,
    close,
    valid,
    issued,
    settings: { provider: 'microsoft' as const, username: mailbox, ...APPLICATION },
  };
}
