import type { Scope } from '../../core/scope';
import { parseLetter } from '../../support/mailbox/parse';
import { recordLetter, stageLetter } from '../../support/mailbox/receive';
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

const SCREEN = `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="84" font-family="sans-serif">
<rect width="320" height="84" rx="6" fill="#e9ecef"/><text x="16" y="34" font-weight="bold">Caixa 4</text>
<text x="16" y="60" fill="#c92a2a">Erro 51 no segundo pagamento</text></svg>`;

/** With a screenshot, and with its answers under the quoted questions, as Outlook's users write. */
const ANSWER = `--parte
Content-Type: text/html; charset=utf-8

<p>Segue a tela do erro. Respostas abaixo.</p><p><img src="cid:tela" alt="Tela do erro"></p><hr>
<p><b>De:</b> Suporte<br><b>Enviada em:</b> ontem</p><p>Acontece em todos os caixas? <b>Só no 4.</b></p>
--parte
Content-Type: image/svg+xml; name=tela.svg
Content-ID: <tela>

${SCREEN}
--parte--`;

async function receive(scope: Scope, headers: string[], body = ''): Promise<void> {
  const source = Buffer.from([...headers, '', body].join('\r\n'));
  const letter = await parseLetter(source);
  await recordLetter(scope, letter, await stageLetter(scope.services, source, letter, []), false);
}

async function answerTicket(scope: Scope): Promise<void> {
  const { id, title, email } = await scope.db
    .selectFrom('tickets')
    .innerJoin('users', 'users.id', 'tickets.user_id')
    .select(['tickets.id', 'title', 'email'])
    .where('title', 'like', 'Cupom%')
    .executeTakeFirstOrThrow();
  const headers = [
    `From: ${email}`,
    `Cc: Gerente Fictício <${email.replace(/.*@/, 'gerente@')}>`,
    `Subject: RES: [#${id}] ${title}`,
    'Content-Type: multipart/related; boundary=parte',
  ];
  await receive(backThen(scope, 1), headers, ANSWER);
}

export async function fillMailbox(scope: Scope): Promise<void> {
  for (const [index, [from, subject, text]] of MESSAGES.entries()) {
    const headers = [`From: ${from}`, `Subject: ${subject}`, 'Content-Type: text/plain; charset=utf-8'];
    await receive(backThen(scope, MESSAGES.length - index), headers, text);
  }
  await answerTicket(scope);
}
