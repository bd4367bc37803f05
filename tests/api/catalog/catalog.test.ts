import { expect, test } from 'vitest';
import { addresses } from '@shared/api/platform/addresses';
import { paymentMethods } from '@shared/api/catalog/payment-methods';
import { products } from '@shared/api/catalog/products';
import { providerTypes } from '@shared/api/catalog/provider-types';
import { providers } from '@shared/api/catalog/providers';
import { CNPJ } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const seller = await server.signedIn('sales');
const finance = await server.signedIn('finance');

const IN_USE = {
  status: 409,
  body: { message: 'Este registro não pode ser removido porque tem outros registros relacionados' },
};

const createProvider = (fields = {}) =>
  seller.call(providers.create, { body: { name: 'Fornecedor', type_id: 1, cnpj: CNPJ, ...fields } });

const createProduct = (provider_id: number, fields = {}) =>
  seller.call(products.create, { body: { provider_id, name: 'Produto', description: 'Texto', ...fields } });

const idsOf = (page: { data: { id: number }[] }) => page.data.map(({ id }) => id);

test('a provider needs a name, a valid CNPJ and, when new, a type', async () => {
  expect(
    await seller.faults(providers.create, { body: { cnpj: '11.222.333/0001-80', notes: 'x'.repeat(1025) } }),
  ).toEqual({
    name: 'Nome é requerido',
    type_id: 'Tipo é requerido',
    cnpj: 'CNPJ inválido',
    notes: 'Use no máximo 1024 caracteres',
  });
  const params = await createProvider({ accept_quote: true });
  expect(await seller.faults(providers.update, { params, body: { type_id: 9999 } })).toHaveProperty(
    'type_id',
  );
  expect(await seller.call(providers.update, { params, body: { type_id: null } })).toMatchObject({
    type: null,
    cnpj: '11222333000181',
    accept_quote: true,
    accept_mapping: false,
  });
});

test("a provider's address is barred to those who may not see providers, and goes with it", async () => {
  const address = await seller.call(addresses.create, { body: { city: 'Barueri' } });
  const params = await createProvider({ main_address_id: address.id });
  expect((await seller.call(providers.show, { params })).address).toEqual(address);
  const manager = await server.signedIn('manager');
  expect((await manager.send(addresses.show, { params: address })).status).toBe(403);
  await seller.call(providers.remove, { params });
  expect((await seller.send(addresses.show, { params: address })).status).toBe(404);
});

test('providers are found by type and by what they accept, and pickers get no more than they need', async () => {
  const type = await seller.call(providerTypes.create, { body: { name: 'Importação' } });
  const mapper = await createProvider({ name: 'A', type_id: type.id, accept_mapping: 1 });
  const other = await createProvider({ name: 'B', type_id: type.id });
  expect(idsOf(await seller.call(providers.list, { query: { search: 'importacao' } }))).toEqual([
    mapper.id,
    other.id,
  ]);
  expect((await finance.call(providers.list, { query: { accept_mapping: true } })).data).toEqual([
    { id: mapper.id, name: 'A', accept_quote: false, accept_mapping: true },
  ]);
  expect(await seller.send(providerTypes.remove, { params: type })).toMatchObject(IN_USE);
});

test('provider types answer at both paths, and no two share a name', async () => {
  const params = await seller.call(providerTypes.create, { body: { name: 'Transporte' } });
  await seller.call(providerTypes.update, { params, body: { name: 'Transportadora' } });
  expect((await seller.call(providerTypes.show, { params })).name).toBe('Transportadora');
  const list = await seller.call(providerTypes.listAlias);
  expect(idsOf(list)).toContain(params.id);
  expect(list).toEqual(await seller.call(providerTypes.list));
  expect(await seller.faults(providerTypes.create, { body: { name: ' ' } })).toEqual({
    name: 'Nome é requerido',
  });
  expect(await seller.faults(providerTypes.update, { params, body: { name: 'Fabricante' } })).toEqual({
    name: 'Este nome já está em uso',
  });
  await seller.call(providerTypes.remove, { params });
});

test("a product's NCM is eight digits, typed with or without dots, and keeps its leading zeros", async () => {
  const params = await createProduct((await createProvider()).id, { ncm: ' 0101.21.00 ' });
  expect((await seller.call(products.show, { params })).ncm).toBe('01012100');
  expect(idsOf(await seller.call(products.list, { query: { search: '0101.21' } }))).toEqual([params.id]);
  for (const ncm of ['1012100', '010121000', 'ab01012100', 1012100]) {
    expect((await seller.faults(products.update, { params, body: { ncm } })).ncm).toMatch(/^NCM inválido/);
  }
  expect((await seller.call(products.update, { params, body: { ncm: '' } })).ncm).toBeNull();
});

test('a product needs a provider, is found by its name, and keeps it from being deleted', async () => {
  expect(await seller.faults(products.create, { body: {} })).toEqual({
    provider_id: 'Fabricante é requerido',
    name: 'Nome é requerido',
    description: 'Descrição é requerido',
  });
  const provider = await createProvider({ name: 'Eletrônica Única' });
  const product = await createProduct(provider.id, { description: 'Roteador' });
  expect(idsOf(await seller.call(products.list, { query: { search: 'unica roteador' } }))).toEqual([
    product.id,
  ]);
  expect(await seller.send(providers.remove, { params: provider })).toMatchObject(IN_USE);
  await seller.call(products.remove, { params: product });
  await seller.call(providers.remove, { params: provider });
});

test('a payment method starts active, and a new database has the usual ones', async () => {
  expect((await seller.call(paymentMethods.list)).data.map(({ name }) => name)).toContain('Pix');
  expect(await finance.faults(paymentMethods.create, { body: { active: 2 } })).toEqual({
    name: 'Nome é requerido',
    active: 'Use 1 ou 0',
  });
  const params = await finance.call(paymentMethods.create, { body: { name: 'Cheque' } });
  expect((await finance.call(paymentMethods.show, { params })).active).toBe(1);
  await finance.call(paymentMethods.update, { params, body: { active: 0 } });
  expect(idsOf(await finance.call(paymentMethods.list, { query: { active: 0 } }))).toEqual([params.id]);
  await finance.call(paymentMethods.remove, { params });
});
