import type { NodemailerError } from 'nodemailer';
import { connectionFault, SignInFailure, signInRefusal } from './connection-faults';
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

function connectionCause(error: NodemailerError, settings: MailSettings): string {
  const { name, code, originalCode, message } = error;
  return (
    connectionFault([name, code, originalCode, message].join(' '), settings) ??
    `A conexão com ${settings.host} na porta ${settings.port} falhou antes de o e-mail ser aceito.`
  );
}

function refusedPart({ code, command, responseCode }: NodemailerError, settings: MailSettings): string {
  if (code === 'EMESSAGE' || command === 'DATA')
    return responseCode === 552 || !responseCode ? 'a mensagem, que é grande demais' : 'a mensagem';
  return command === 'MAIL FROM' ? `o remetente ${settings.from_address}` : 'o destinatário';
}

/** Faults of the connection and of the sign-in are never permanent: mending the settings mends them. */
export function explainSendFailure(error: NodemailerError, settings: MailSettings): SendFailure {
  const { code, responseCode, response } = error;
  if (error instanceof SignInFailure) return { cause: error.message };
  // No reply here, since a server may echo the credentials.
  if (code === 'EAUTH') return { cause: signInRefusal(settings, 'SMTP') };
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
