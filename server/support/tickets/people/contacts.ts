// A contact becomes a requester through a user with the same address, who need not be able to sign in.
import * as v from 'valibot';
import type { Body, Reply } from '@shared/api/core/endpoint';
import { email } from '@shared/api/core/fields';
import type { Reference } from '@shared/api/core/replies';
import type { ticketRequesters } from '@shared/api/support/ticket-requesters';
import { findRecord, missingReference } from '../../../core/records';
import { invalid } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { accountFor } from './accounts';
import { isOwnAddress } from './own-addresses';

/** The ticket form's field, under which a refusal shows. */
const FIELD = 'user_id';

export function listContacts(
  { db }: Scope,
  clientId: number,
): Promise<Reply<typeof ticketRequesters.contacts>['data']> {
  const signIns = db
    .selectFrom('users')
    .select('email')
    .where('client_id', '=', clientId)
    .where('active', '=', 1);
  return db
    .selectFrom('contacts')
    .select(['id', 'display_name as name', 'email'])
    .where('client_id', '=', clientId)
    .where((eb) => eb(eb.fn('lower', ['email']), 'not in', signIns))
    .orderBy((eb) => eb.fn('fold', ['display_name']))
    .execute();
}

export async function userOfContact(
  scope: Scope,
  { client_id, contact_id }: Body<typeof ticketRequesters.userOf>,
): Promise<Reference> {
  const contact = await findRecord(scope, 'contacts', contact_id);
  if (!contact) throw missingReference(FIELD);
  const { display_name: name } = contact;
  if (contact.client_id !== client_id) throw invalid(FIELD, 'Este contato não é do cliente escolhido');
  const address = v.safeParse(email(), contact.email);
  if (!address.success)
    throw invalid(FIELD, `O e-mail de ${name} é inválido. Corrija-o em Contatos, ou escolha outra pessoa`);
  if (await isOwnAddress(scope, address.output))
    throw invalid(FIELD, `O e-mail de ${name} é o endereço do próprio suporte`);
  const user = await accountFor(scope, { email: address.output, name }, client_id, FIELD);
  if (user.deactivated) throw invalid(FIELD, `O usuário de ${name} foi desativado`);
  return { id: user.id, name: user.name };
}
