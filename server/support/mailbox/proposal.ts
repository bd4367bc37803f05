// What a waiting message would become, for its reviewer to confirm or change.
import { readFile } from 'node:fs/promises';
import type { MailProposal } from '@shared/api/support/mailbox';
import { findRecord } from '../../core/records';
import { conflict, found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { accountOf, type Person } from '../tickets/people/accounts';
import { isShown, shortLine, type MailFile } from './content';
import { forwardsIn } from './history';
import { parseLetter, type Letter } from './parse';
import { originalOf } from './queries';
import { citedTickets, clientsOf, relayedAuthor } from './routing';
import { titleFrom } from './rules';

const TOO_LARGE = '<p>Este e-mail passa de 25 MB. O conteúdo ficou na caixa de e-mail do suporte.</p>';
const NO_TEXT = '<p>(mensagem sem texto)</p>';

export interface Draft {
  letter: Letter;
  author: Person;
  title: string;
  html: string;
  remarks: string | null;
  files: MailFile[];
}

const isStaff = async (scope: Scope, address: string | undefined): Promise<boolean> =>
  !!address && (await accountOf(scope, address))?.client_id === null;

/** A colleague forwards a message as an attachment or below their own words, perhaps after another colleague did. */
async function unwrap(scope: Scope, draft: Draft): Promise<Draft> {
  const attached = draft.files.find(({ type }) => type === 'message/rfc822');
  const inner = attached && (await parseLetter(attached.bytes));
  if (inner?.sender && !(await isStaff(scope, inner.sender))) {
    return {
      letter: draft.letter,
      author: (await relayedAuthor(scope, inner)) ?? { email: inner.sender, name: inner.senderName },
      title: titleFrom(inner.subject),
      html: inner.html,
      remarks: draft.html,
      files: [...draft.files.filter((file) => file !== attached), ...inner.attachments],
    };
  }
  for (const { email, name, body, remarks } of forwardsIn(draft.html)) {
    if (await isStaff(scope, email)) continue;
    const author = email ? { email: shortLine(email), name: shortLine(name) } : draft.author;
    return { ...draft, author, html: body ?? NO_TEXT, remarks };
  }
  return draft;
}

/** Reads the original again. Refuses a message that cannot go to a ticket. */
export async function draftOf(scope: Scope, id: number): Promise<Draft> {
  const { sender, reason } = found(await findRecord(scope, 'incoming_mail', id));
  if (!sender || reason === 'staff_reply')
    throw conflict('Esta mensagem não pode ir para um ticket. Leia-a e descarte-a.', 'MAIL_NOT_ACCEPTABLE');
  const { storage_key } = await originalOf(scope, id);
  const letter = await parseLetter(await readFile(scope.services.blobs.path('files', storage_key)));
  // The Reply-To of a forged message is the forger's.
  const relayed = reason !== 'forged' && (await relayedAuthor(scope, letter));
  const draft = {
    letter,
    author: relayed || { email: sender, name: letter.senderName },
    title: titleFrom(letter.subject),
    html: reason === 'too_large' ? TOO_LARGE : letter.html,
    remarks: null,
    files: letter.attachments,
  };
  return (await isStaff(scope, sender)) ? unwrap(scope, draft) : draft;
}

/** An image goes with the text that shows it: one that is no longer in the public text is not public. */
export const isPublicFile = (file: MailFile, draft: Draft, publicHtml: string): boolean =>
  isShown(file, publicHtml) || !isShown(file, draft.letter.html, draft.html);

export async function propose(scope: Scope, draft: Draft): Promise<MailProposal> {
  const { letter, author, title, html, remarks, files } = draft;
  const clients = await clientsOf(scope, author.email);
  const cited = await citedTickets(scope, letter);
  const answered = cited.find(({ certain, client_id }) => certain && clients.includes(client_id));
  return {
    client_id: answered?.client_id ?? (clients.length === 1 ? (clients[0] ?? null) : null),
    ticket_id: answered?.id ?? null,
    author_email: author.email,
    author_name: author.name ?? '',
    title,
    description: html,
    remarks,
    files: files.filter((file) => isPublicFile(file, draft, html)).map(({ name }) => name),
    tickets: cited.map((ticket) => ({ id: ticket.id, title: ticket.title, client_id: ticket.client_id })),
  };
}
