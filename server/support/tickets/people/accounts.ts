// The people of a ticket's conversation, who may be known only by their address.
import { NO_PASSWORD } from '../../../core/passwords';
import { insertRecord, type Row } from '../../../core/records';
import { invalid } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { roleId } from '../../../people/roles/queries';

export interface Person {
  email: string;
  name?: string | null;
}

export const accountOf = ({ db }: Scope, address: string): Promise<Row<'users'> | undefined> =>
  db.selectFrom('users').selectAll().where('email', '=', address).executeTakeFirst();

/** A new address becomes a user of the client who cannot sign in. Another client's user is refused under `field`. */
export async function accountFor(
  scope: Scope,
  { email, name }: Person,
  client_id: number,
  field: string,
): Promise<Row<'users'>> {
  const account = await accountOf(scope, email);
  if (account?.client_id && account.client_id !== client_id)
    throw invalid(field, `${email} é usuário de outro cliente`);
  return (
    account ??
    insertRecord(scope, 'users', {
      name: name || email,
      email,
      password_hash: NO_PASSWORD,
      role_id: await roleId(scope.db, 'client'),
      client_id,
      active: 0,
    })
  );
}

/** Whether the ticket's public replies may be mailed to this person. */
export const isReachable = (user: Row<'users'>, ticket: Row<'tickets'>): boolean =>
  user.client_id === null ? user.active === 1 : user.client_id === ticket.client_id && !user.deactivated;
