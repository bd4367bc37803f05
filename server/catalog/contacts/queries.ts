import { contacts, type Contact } from '@shared/api/catalog/contacts';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { present, presentReference, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginateLong, refine, type RowOf } from '../../db/lists';

const selectContacts = (db: Db) =>
  db
    .selectFrom('contacts')
    .leftJoin('clients', 'clients.id', 'contacts.client_id')
    .selectAll('contacts')
    .select('clients.name as client_name');

const presentContact = (row: RowOf<typeof selectContacts>, zone: string): Contact =>
  present(contacts.show.response, row, {
    client: presentReference(row.client_id, row.client_name),
    ...presentStamps(row, zone),
  });

export async function readContact({ db, zone }: Scope, id: number): Promise<Contact> {
  return presentContact(
    found(await selectContacts(db).where('contacts.id', '=', id).executeTakeFirst()),
    zone,
  );
}

export function listContacts(
  { db, zone }: Scope,
  query: Query<typeof contacts.list>,
): Promise<Page<Contact>> {
  const rows = refine(selectContacts(db), query, {
    search: [
      'contacts.display_name',
      'contacts.email',
      'contacts.phone_main',
      'contacts.phone_mobile',
      'contacts.notes',
      'clients.name',
    ],
    filters: { 'contacts.client_id': query.client_id },
    sorts: {
      display_name: { text: 'contacts.display_name' },
      email: { text: 'contacts.email' },
      client: { text: 'clients.name' },
      id: 'contacts.id',
    },
    defaultSort: { key: 'display_name', direction: 'asc' },
  });
  return paginateLong(db, rows, query, (page) => page.map((row) => presentContact(row, zone)));
}
