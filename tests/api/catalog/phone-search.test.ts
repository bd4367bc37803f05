import { expect, test } from 'vitest';
import { contacts } from '@shared/api/catalog/contacts';
import { search } from '@shared/api/platform/search';
import { createClient } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

const admin = await (await serverForFile()).signedIn('admin');
const { id: client_id } = await createClient(admin);
for (const [display_name, phones] of Object.entries({
  Ana: { phone_mobile: '(11) 98765-4321' },
  Bia: { phone_main: '+55 55 3222.1100', phone_mobile: '21912345678' },
}))
  await admin.call(contacts.create, {
    body: { client_id, display_name, email: 'contato@exemplo.test', ...phones },
  });

test.for([
  ['11987654321', ['Ana']],
  ['+55 (11) 9 8765.4321', ['Ana']],
  ['011 98765 4321', ['Ana']],
  ['987654321', ['Ana']],
  ['ana 4321', ['Ana']],
  ['(55) 3222-1100', ['Bia']],
  ['(21) 91234-5678', ['Bia']],
  ['(12) 98765-4321', []],
  ['1100 2191', []],
] as const)('%s finds %j', async ([typed, names]) => {
  const { data } = await admin.call(search.records, { query: { search: typed } });
  expect(data.filter(({ kind }) => kind === 'contacts').map(({ title }) => title)).toEqual(names);
});
