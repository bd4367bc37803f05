import type { Scope } from '../../core/scope';
import type { ReceivedFile } from '../../http/route';
import { parseLetter } from '../../support/mailbox/parse';
import { originalOf, recordLetter, stageFiles } from '../../support/mailbox/receive';
import { backThen } from '../kit/helpers';

/** Oldest first: the sender, the subject and the text. No client has these domains. */
const MESSAGES = [
  ['Mailer <mailer-daemon@correio.example>', 'Mensagem não entregue', 'O destinatário não existe.'],
  ['Ofertas <ofertas@propaganda.example>', 'Toner pela metade do preço', 'Só até sexta-feira.'],
  [
    'Paula Fictícia <paula@pessoal.example>',
    'Não consigo entrar no sistema',
    'Escrevo do meu e-mail pessoal, porque minha senha da empresa foi bloqueada.',
  ],
];

export async function fillMailbox(scope: Scope): Promise<void> {
  for (const [index, [from, subject, text]] of MESSAGES.entries()) {
    const headers = [`From: ${from}`, `Subject: ${subject}`, 'Content-Type: text/plain; charset=utf-8'];
    const source = Buffer.from([...headers, '', text].join('\r\n'));
    const files: ReceivedFile[] = [];
    await stageFiles(scope.services, [originalOf(source)], files);
    await recordLetter(backThen(scope, MESSAGES.length - index), await parseLetter(source), files, false);
  }
}
