// From what was typed of a prospect to the client and the contact that are on record.
import { searchWords } from '@shared/domain/search';
import { insertRecord, updateRecord, type Row } from '../../core/records';
import { can, type Scope } from '../../core/scope';
import { containsWord, everyWord } from '../../db/lists';

const plain = (text: string | null): string => searchWords(text ?? '').join(' ');

/** The only active client of that name or trading name, whatever its case and accents. */
export async function findClientNamed({ db }: Scope, name: string | null): Promise<number | undefined> {
  if (!plain(name)) return undefined;
  const near = await db
    .selectFrom('clients')
    .select(['id', 'name', 'trading_name'])
    .where('active', '=', 1)
    .where(everyWord(name, (word) => [containsWord('name', word), containsWord('trading_name', word)]))
    .execute();
  const [only, rival] = near.filter((client) =>
    [client.name, client.trading_name].map(plain).includes(plain(name)),
  );
  return rival ? undefined : only?.id;
}

/** Gives the opportunity's client its contact. One with that e-mail or name only gains what it lacks. */
export async function registerContact(scope: Scope, opportunity: Row<'opportunities'>): Promise<void> {
  const { client_id, contact_name, contact_email, contact_phone } = opportunity;
  const display_name = contact_name ?? contact_email;
  if (!client_id || !display_name) return;
  const known = await scope.db
    .selectFrom('contacts')
    .selectAll()
    .where('client_id', '=', client_id)
    .execute();
  const twin =
    known.find(({ email }) => email.toLowerCase() === contact_email) ??
    known.find((contact) => plain(contact.display_name) === plain(display_name));
  const email = contact_email ?? '';
  if (!twin && can(scope, 'contacts.store'))
    await insertRecord(scope, 'contacts', { client_id, display_name, email, phone_main: contact_phone });
  if (twin && can(scope, 'contacts.update'))
    await updateRecord(scope, 'contacts', twin.id, {
      email: twin.email || email,
      phone_main: twin.phone_main ?? (twin.phone_mobile ? null : contact_phone),
    });
}
