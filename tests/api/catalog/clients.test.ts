import { expect, test } from 'vitest';
import { updateRecord } from '@server/core/records';
import { addresses } from '@shared/api/platform/addresses';
import { clients } from '@shared/api/catalog/clients';
import { createClient, createProject } from '../../support/builders';
import { readSheet } from '../../support/spreadsheet';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');

test('a client is saved after its address, changed field by field, exported and deleted with it', async () => {
  const address = await admin.call(addresses.create, {
    body: { zip_code: '01.001-000', city: 'São Paulo', number: 10 },
  });
  const params = await createClient(admin, {
    name: ' Aurora ',
    cnpj: '12.abc.345/01de-35',
    email_domains: '@Aurora.example; filial.example',
    main_address_id: address.id,
  });
  expect(params).toMatchObject({
    name: 'Aurora',
    cnpj: '12ABC34501DE35',
    email_domains: 'aurora.example,filial.example',
    active: 1,
    address: { city: 'São Paulo', number: '10' },
  });

  await admin.call(addresses.update, { params: address, body: { street: 'Praça da Sé' } });
  await admin.call(clients.update, { params, body: { active: false, email_domains: '' } });
  expect(await admin.call(clients.show, { params })).toMatchObject({
    name: 'Aurora',
    active: 0,
    email_domains: null,
  });
  expect((await admin.call(addresses.list, { query: { search: 'praca' } })).total).toBe(1);
  const query = { search: '12.ABC.345/01DE', active: 0 };
  expect(await readSheet(await admin.exported(clients.list, 'xlsx', { query }))).toMatchObject([
    { Nome: 'Aurora', CNPJ: '12.ABC.345/01DE-35', Situação: 'Inativo', Logradouro: 'Praça da Sé' },
  ]);

  expect((await admin.send(addresses.remove, { params: address })).status).toBe(409);
  await admin.call(clients.remove, { params });
  expect((await admin.send(addresses.show, { params: address })).status).toBe(404);
});

test('every fault is listed', async () => {
  expect(
    await admin.faults(clients.create, { body: { notes: 'x'.repeat(1025), email_domains: 'sem ponto' } }),
  ).toEqual({
    name: 'Nome é requerido',
    cnpj: 'CNPJ inválido',
    notes: 'Use no máximo 1024 caracteres',
    email_domains: 'Domínio inválido: sem',
  });
  expect(await admin.faults(addresses.create, { body: { city: 'x'.repeat(256) } })).toHaveProperty('city');
});

test('a person needs a CPF instead of a CNPJ, and a foreign client neither', async () => {
  expect(await admin.faults(clients.create, { body: { name: 'Pessoa', kind: 'person' } })).toEqual({
    cpf: 'CPF inválido',
  });
  expect((await createClient(admin, { kind: 'person', cnpj: null, cpf: '111.444.777-35' })).cpf).toBe(
    '11144477735',
  );
  await createClient(admin, { kind: 'foreign', cnpj: '' });
  const params = await createClient(admin);
  expect(await admin.faults(clients.update, { params, body: { cnpj: '' } })).toEqual({
    cnpj: 'CNPJ inválido',
  });
  expect((await admin.call(clients.show, { params })).cnpj).toBe(params.cnpj);
});

test('a client with projects cannot be deleted', async () => {
  const { client_id } = await createProject(admin);
  expect(await admin.send(clients.remove, { params: { id: client_id } })).toMatchObject({
    status: 409,
    body: {
      code: 'ER_ROW_IS_REFERENCED_2',
      message: 'Este registro não pode ser removido porque tem outros registros relacionados',
    },
  });
});

test("the company's address is out of reach of someone who only manages clients", async () => {
  const sales = await server.signedIn('sales');
  const params = await admin.call(addresses.create, { body: { street: 'Sede' } });
  await server.app.write((scope) => updateRecord(scope, 'companies', 1, { main_address_id: params.id }));
  for (const endpoint of [addresses.show, addresses.update, addresses.remove]) {
    expect((await sales.send(endpoint, { params })).status).toBe(403);
  }
  expect((await sales.call(addresses.list, { query: { search: 'sede' } })).total).toBe(0);
  const taking = { params: await createClient(sales), body: { main_address_id: params.id } };
  expect((await sales.send(clients.update, taking)).status).toBe(403);

  await sales.call(addresses.remove, { params: await sales.call(addresses.create, { body: {} }) });
});
