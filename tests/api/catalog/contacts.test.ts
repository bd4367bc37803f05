import { expect, test } from 'vitest';
import { accountManagers } from '@shared/api/catalog/account-managers';
import { clients } from '@shared/api/catalog/clients';
import { contacts } from '@shared/api/catalog/contacts';
import { createClient } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');
const seller = await server.signedIn('sales', { name: 'Vânia Vendas' });
const GONE = 'O registro escolhido não existe mais. Escolha outro.';

test('a contact takes any text as its e-mail, and holds on to its client', async () => {
  const client = await createClient(admin, { name: 'Cliente com Contato' });
  await seller.call(contacts.create, { body: { display_name: 'Avulso', email: 'a@example.com' } });
  const body = { display_name: 'João', email: 'Não tem', phone_mobile: '90000-0001', client_id: client.id };
  const params = await seller.call(contacts.create, { body });
  expect(params).toMatchObject({ ...body, client: { name: client.name } });
  for (const query of [{ client_id: client.id }, { search: 'joao' }]) {
    expect((await seller.call(contacts.list, { query })).data).toEqual([params]);
  }
  expect((await admin.send(clients.remove, { params: client })).body.code).toBe('ER_ROW_IS_REFERENCED_2');

  await seller.call(contacts.update, { params, body: { client_id: null } });
  expect(await seller.call(contacts.show, { params })).toMatchObject({ email: 'Não tem', client: null });
  await seller.call(contacts.remove, { params });
  expect((await seller.send(contacts.show, { params })).status).toBe(404);
});

test('a contact needs a name and an e-mail', async () => {
  expect(await seller.faults(contacts.create, { body: { email: ' ' } })).toEqual({
    display_name: 'Nome é requerido',
    email: 'E-mail é requerido',
  });
  const body = { display_name: 'A', email: 'a', client_id: 999 };
  expect(await seller.faults(contacts.create, { body })).toEqual({ client_id: GONE });
});

test('account managers are listed by client, with their names, to any internal user', async () => {
  const { id: client_id } = await createClient(admin);
  await admin.call(accountManagers.create, { body: { user_id: admin.id } });
  const params = await admin.call(accountManagers.create, { body: { user_id: seller.id, client_id } });
  const { created_at, updated_at, ...option } = params;
  expect(option.user.name).toBe('Vânia Vendas');
  expect((await seller.call(accountManagers.list, { query: { client_id } })).data).toEqual([option]);
  expect((await seller.call(accountManagers.list)).total).toBe(2);

  await admin.call(accountManagers.update, { params, body: { client_id: null } });
  expect(await admin.call(accountManagers.show, { params })).toMatchObject({
    user_id: seller.id,
    client: null,
  });
  await admin.call(accountManagers.remove, { params });
  expect((await admin.send(accountManagers.update, { params, body: {} })).status).toBe(404);
});

test('an account manager is an existing, internal user', async () => {
  const outsider = await server.signedIn('client', { client_id: (await createClient(admin)).id });
  for (const [user_id, message] of [
    [undefined, 'Usuário é requerido'],
    [999, GONE],
    [outsider.id, 'Um usuário de cliente não pode ser gerente de conta'],
  ]) {
    expect(await admin.faults(accountManagers.create, { body: { user_id } })).toEqual({ user_id: message });
  }
});
