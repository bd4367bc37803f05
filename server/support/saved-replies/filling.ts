import { REPLY_PLACEHOLDERS } from '@shared/api/support/saved-replies';
import { findRecord, type Row } from '../../core/records';
import type { SignedInScope } from '../../core/scope';
import { senderName } from '../../platform/mail/settings';
import { checkBody } from '../../platform/texts/check';
import type { TextDeclaration } from '../../platform/texts/declarations';
import { renderHtml } from '../../platform/texts/liquid';

const WORDING: TextDeclaration = {
  kind: 'email',
  slug: 'saved-reply',
  name: 'Resposta pronta',
  placeholders: REPLY_PLACEHOLDERS,
};

/** Returns the HTML to store, or refuses a placeholder that could not be filled. */
export const checkedText = async (html: string): Promise<string> =>
  (await checkBody('text', html, WORDING)).source;

export async function fillFor(scope: SignedInScope, ticket: Row<'tickets'>, text: string): Promise<string> {
  const requester = await findRecord(scope, 'users', ticket.user_id);
  return renderHtml(text, WORDING, {
    solicitante: requester?.name,
    primeiro_nome: requester?.name.split(/\s/)[0],
    numero: ticket.id,
    titulo: ticket.title,
    cliente: (await findRecord(scope, 'clients', ticket.client_id))?.name,
    autor: scope.actor.name,
    empresa: await senderName(scope),
  } satisfies Record<keyof typeof REPLY_PLACEHOLDERS, unknown>);
}
