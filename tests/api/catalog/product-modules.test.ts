import { expect, test } from 'vitest';
import { productModules } from '@shared/api/catalog/product-modules';
import { products } from '@shared/api/catalog/products';
import { createModule, issue, licenseFields } from '../../support/licenses';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const sales = await server.signedIn('sales');

test('a module is created, found, changed and removed', async () => {
  const params = await createModule(sales, { product: 'Armazém', name: 'Expedição' });
  const other = await createModule(sales);
  const found = async (query: object) => (await sales.call(productModules.list, { query })).data;
  expect(await found({ search: 'expedicao armazem' })).toEqual([params]);
  expect(await found({ product_id: other.product_id })).toEqual([other]);
  expect((await sales.send(products.remove, { params: params.product })).status).toBe(409);

  await sales.call(productModules.update, { params, body: { product_id: other.product_id } });
  expect(await sales.call(productModules.show, { params })).toMatchObject({
    name: 'Expedição',
    product: other.product,
    description: '<p>Texto</p>',
  });
  await sales.call(productModules.remove, { params });
  expect((await sales.send(productModules.show, { params })).status).toBe(404);
});

test('a description keeps its formatting and loses its scripts', async () => {
  const description = '<p onclick="alert(1)"><strong>Novo</strong></p><script>alert(1)</script>';
  const clean = { description: '<p><strong>Novo</strong></p>' };
  expect(await createModule(sales, { description })).toMatchObject(clean);
  const params = await createModule(sales);
  expect(await sales.call(productModules.update, { params, body: { description } })).toMatchObject(clean);
});

test('bad input names its field', async () => {
  const faults = (body: object) => sales.faults(productModules.create, { body });
  expect(await faults({ description: '<p> </p>' })).toEqual({
    product_id: 'Produto é requerido',
    name: 'Nome é requerido',
    description: 'Descrição é requerido',
  });
  const module = await createModule(sales);
  expect(await faults({ ...module, description: '<script>alert(1)</script>' })).toHaveProperty('description');
  expect(await faults({ ...module, product_id: 9999 })).toHaveProperty('product_id');
});

test('a licensed module stays, and stays in its product', async () => {
  const { module: params, product_id } = await issue(sales, await licenseFields(sales));
  const body = { product_id: (await createModule(sales)).product_id };
  expect(await sales.faults(productModules.update, { params, body })).toEqual({
    product_id: 'Este módulo tem licenças emitidas e não pode mudar de produto',
  });
  await sales.call(productModules.update, { params, body: { product_id, name: 'Tributário' } });
  expect((await sales.send(productModules.remove, { params })).status).toBe(409);
});
