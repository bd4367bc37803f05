import type { MailAccount } from './account';

/** There was no password or token to try. The message is in Portuguese, and fit to show. */
export class SignInFailure extends Error {}

const REFUSED = 'O servidor de e-mail recusou o usuário ou a senha.';
const PERMISSIONS = { IMAP: 'IMAP.AccessAsApp', SMTP: 'SMTP.SendAsApp' };

/** The likely reason why a mail server refused the sign-in. */
export function signInRefusal({ provider, host, username }: MailAccount, protocol: 'IMAP' | 'SMTP'): string {
  if (provider === 'microsoft')
    return `A Microsoft reconheceu o aplicativo, mas o Exchange recusou o acesso a ${username}. Confira a permissão ${PERMISSIONS[protocol]} com consentimento do administrador, a entidade de serviço no Exchange com acesso a essa caixa, e se o ${protocol} está ativado nela.`;
  if (/(^|\.)(office365|outlook)\.com$/.test(host))
    return `${REFUSED} O Microsoft 365 exige um aplicativo no lugar da senha: escolha-o em Provedor.`;
  if (provider === 'google' || /(^|\.)(gmail|googlemail)\.com$/.test(host))
    return `${REFUSED} O Google exige uma senha de app, e não a senha da conta.`;
  return REFUSED;
}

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
