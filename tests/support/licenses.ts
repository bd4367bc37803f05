import type { BodyInput } from '@shared/api/core/endpoint';
import { licenses } from '@shared/api/catalog/licenses';
import { productModules } from '@shared/api/catalog/product-modules';
import { products } from '@shared/api/catalog/products';
import { providers } from '@shared/api/catalog/providers';
import { CNPJ, createClient } from './builders';
import type { TestUser } from './test-server';

/** A module of a new product. */
export async function createModule(api: TestUser, { product = 'Produto Exemplo', ...fields } = {}) {
  const maker = await api.call(providers.create, { body: { name: 'Fabricante', type_id: 1, cnpj: CNPJ } });
  const { id: product_id } = await api.call(products.create, {
    body: { provider_id: maker.id, name: product, description: 'Software' },
  });
  return api.call(productModules.create, {
    body: { product_id, name: 'Módulo Exemplo', description: '<p>Texto</p>', ...fields },
  });
}

/** What a perpetual license needs, for a new client and a module of a new product. */
export async function licenseFields(
  api: TestUser,
  { product = 'ERP', module = 'Fiscal', client = 'Ótica' } = {},
) {
  const { id: module_id, product_id } = await createModule(api, { product, name: module });
  const { id: client_id } = await createClient(api, { name: client });
  return { product_id, module_id, client_id, expires_at: null, max_itens: 10 };
}

export async function issue(api: TestUser, body: BodyInput<typeof licenses.create>) {
  const license = await api.call(licenses.create, { body });
  return { ...license, text: (await api.call(licenses.text, { params: license })).data };
}
