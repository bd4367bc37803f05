export const SIGN_IN_REFUSED = 'O servidor de e-mail recusou o usuário ou a senha.';

/** Why a mail server was not reached, from the codes and message of the error. Null when they do not say. */
export function connectionFault(
  details: string,
  { host, port }: { host: string; port: number },
): string | null {
  if (/EDNS|ENOTFOUND|EAI_AGAIN/.test(details))
    return `O servidor ${host} não foi encontrado. Confira o nome e a conexão com a internet.`;
  if (/CERT|certificate/.test(details))
    return `O certificado de ${host} não é confiável: está vencido, é autoassinado ou pertence a outro nome.`;
  if (/SSL|TLS/.test(details))
    return `Não foi possível abrir uma conexão segura com ${host}. Confira se a segurança escolhida é a da porta ${port}.`;
  if (details.includes('ECONNREFUSED'))
    return `O servidor ${host} recusou a conexão na porta ${port}. Confira o servidor e a porta.`;
  if (/TIMEOUT|TIMEDOUT/i.test(details))
    return `O servidor ${host} não respondeu a tempo na porta ${port}. Confira a porta, a segurança e o firewall.`;
  return null;
}
