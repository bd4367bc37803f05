import type { NodemailerError } from 'nodemailer';
import { oneLine } from './content';
import type { MailSettings } from './settings';

export interface SendFailure {
  /** In Portuguese, with what to do about it. */
  cause: string;
  /** The SMTP server's own words. */
  reply?: string;
  /** Trying again would get the same answer. */
  permanent?: boolean;
}

const AUTHENTICATION_REQUIRED = 530;
const MAX_REPLY = 300;

function connectionCause(error: NodemailerError, { host, port }: MailSettings): string {
  const { code, originalCode = '', message } = error;
  const details = `${originalCode} ${message}`;
  if (code === 'EDNS')
    return `O servidor ${host} não foi encontrado. Confira o nome e a conexão com a internet.`;
  if (/CERT|certificate/.test(details))
    return `O certificado de ${host} não é confiável: está vencido, é autoassinado ou pertence a outro nome.`;
  if (code === 'ETLS' || /SSL|TLS/.test(details))
    return `Não foi possível abrir uma conexão segura com ${host}. Confira se a segurança escolhida é a da porta ${port}.`;
  if (details.includes('ECONNREFUSED'))
    return `O servidor ${host} recusou a conexão na porta ${port}. Confira o servidor e a porta.`;
  if (code === 'ETIMEDOUT' || error.name === 'TimeoutError')
    return `O servidor ${host} não respondeu a tempo na porta ${port}. Confira a porta, a segurança e o firewall.`;
  return `A conexão com ${host} na porta ${port} falhou antes de o e-mail ser aceito.`;
}

function refusedPart({ code, command, responseCode }: NodemailerError, settings: MailSettings): string {
  if (code === 'EMESSAGE' || command === 'DATA')
    return responseCode === 552 || !responseCode ? 'a mensagem, que é grande demais' : 'a mensagem';
  return command === 'MAIL FROM' ? `o remetente ${settings.from_address}` : 'o destinatário';
}

/** Faults of the connection and of the sign-in are never permanent: mending the settings mends them. */
export function explainSendFailure(error: NodemailerError, settings: MailSettings): SendFailure {
  const { code, responseCode, response } = error;
  // No reply here, since a server may echo the credentials.
  if (code === 'EAUTH') return { cause: 'O servidor de e-mail recusou o usuário ou a senha.' };
  const reply = response && oneLine(response).slice(0, MAX_REPLY);
  if (responseCode === AUTHENTICATION_REQUIRED)
    return { cause: 'O servidor de e-mail exige usuário e senha, ou uma conexão segura.', reply };
  if (code !== 'EENVELOPE' && code !== 'EMESSAGE') {
    // What is not an SMTP reply may be the banner of some other service on the server's network.
    return { cause: connectionCause(error, settings), reply: responseCode ? reply : undefined };
  }
  const permanent = !responseCode || responseCode >= 500;
  const refused = permanent ? 'recusou' : 'recusou por enquanto';
  return { cause: `O servidor de e-mail ${refused} ${refusedPart(error, settings)}.`, reply, permanent };
}

export const describeFailure = ({ cause, reply }: SendFailure): string =>
  reply ? `${cause} Resposta: ${reply}` : cause;
