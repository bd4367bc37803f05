import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clients } from '@shared/api/catalog/clients';
import { contacts } from '@shared/api/catalog/contacts';
import { imports } from '@shared/api/imports/imports';
import { CREATE_MISSING, draftOf, importFile } from '../../support/imports';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');

const found = async (api, search) => (await admin.call(api.list, { query: { search, sort: 'id:asc' } })).data;
const outcomeOf = async (kind, file, body = {}) =>
  (await admin.call(imports.preview, { params: await draftOf(admin, kind, file), body })).outcome;

test('CNPJ and CPF in separate columns are three clients', async () => {
  const file = readFileSync('tests/api/imports/sheets/clients-cnpj-and-cpf.csv');
  expect(await importFile(admin, 'clients', file)).toMatchObject({ imported: 3, skipped: 0 });
  expect(await found(clients, 'Pessoa Fictícia')).toMatchObject([
    { kind: 'person', cpf: '11144477735' },
    { kind: 'person', cpf: '12345678909' },
  ]);
});

test('a row fills in a client that hours created, replaces nothing, and is undone', async () => {
  const hours = await importFile(admin, 'hours', 'Data;Horas;Cliente\n16/03/2026;1;Oficina', CREATE_MISSING);
  const header = 'Razão Social;Fantasia;CNPJ;Cidade;Bairro\nOficina Exemplo Ltda;Oficina;12.ABC.345/01DE-35;';
  const clerk = await server.signedIn(['clients.store']);
  expect(await importFile(clerk, 'clients', `${header}Recife;`)).toMatchObject({ updated: 0, refused: 1 });
  const params = await importFile(admin, 'clients', `${header}Recife;`);
  expect(params).toMatchObject({ imported: 0, updated: 1 });
  expect(await found(clients, 'Oficina')).toMatchObject([
    { cnpj: '12ABC34501DE35', address: { city: 'Recife' } },
  ]);
  expect(await outcomeOf('clients', `${header}Olinda;Centro`)).toMatchObject({
    updated: 0,
    skipped_rows: [{ line: 2, reason: 'Já existe; mantém o que já tem em Nome, Cidade' }],
  });
  await admin.call(imports.undo, { params });
  expect(await found(clients, 'Oficina')).toMatchObject([{ cnpj: null, address: null }]);

  const again = await importFile(admin, 'clients', `${header}Recife;`);
  await admin.call(imports.undo, { params: hours });
  expect(await found(clients, 'Oficina')).toMatchObject([{ cnpj: '12ABC34501DE35' }]);
  await admin.call(imports.undo, { params: again });
  expect(await found(clients, 'Oficina')).toEqual([]);
});

test('a contact keeps its surname, and its branch is settled by CNPJ or asked', async () => {
  await importFile(admin, 'clients', 'Nome;CNPJ\nRede;11.444.777/0001-61\nRede;11.444.777/0002-42');
  const [head, branch] = await found(clients, 'Rede');
  const file =
    'Nome;Sobrenome;E-mail;Empresa;CNPJ\nAna;Exemplo;ana@example.com;Rede;11444777000242\nBia;Exemplo;bia@example.com;Rede;';
  expect(await outcomeOf('contacts', file)).toMatchObject({
    imported: 1,
    refusals: [{ line: 3, reason: expect.stringContaining('mais de um cliente Rede') }],
    ambiguous_clients: [{ key: 'rede', candidates: [{ tax_id: '11.444.777/0001-61' }, { id: branch.id }] }],
  });
  expect(await outcomeOf('hours', 'Data;Horas;Cliente\n16/03/2026;1;Rede', CREATE_MISSING)).toMatchObject({
    refused: 1,
  });
  await importFile(admin, 'contacts', file, { clients: [{ key: 'rede', client_id: head.id }] });
  expect(
    await importFile(admin, 'contacts', 'Nome;E-mail;Celular\nAna Exemplo;ana@example.com;11 90000-0000'),
  ).toMatchObject({ updated: 1 });
  expect(await found(contacts, 'Exemplo')).toMatchObject([
    { display_name: 'Ana Exemplo', client: { id: branch.id }, phone_mobile: '11 90000-0000' },
    { display_name: 'Bia Exemplo', client: { id: head.id } },
  ]);
});

test('undoing counts what it would remove now, and is refused once another import changes that', async () => {
  const file = 'Data;Horas;Cliente\n17/03/2026;1;Serraria\n18/03/2026;1;Serraria';
  const first = await importFile(admin, 'hours', file, CREATE_MISSING);
  const shown = await admin.call(imports.removals, { params: first });
  expect(shown).toMatchObject({ activities: 2, clients: 1 });

  const second = await importFile(admin, 'hours', file);
  const confirmed = await admin.call(imports.removals, { params: first });
  expect(await admin.call(imports.removals, { params: second })).toMatchObject({ activities: 0, clients: 0 });
  expect(await admin.send(imports.undo, { params: first, body: { confirmed: shown } })).toMatchObject({
    status: 409,
    body: { code: 'FIGURES_CHANGED', message: expect.stringContaining('Atividades: era 2, agora é 0') },
  });
  await admin.call(imports.undo, { params: first, body: { confirmed } });
  expect(await admin.call(imports.removals, { params: second })).toEqual(shown);
  await admin.call(imports.undo, { params: second, body: { confirmed: shown } });
  expect(await found(clients, 'Serraria')).toEqual([]);
});
