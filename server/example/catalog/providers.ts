import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { backThen, exampleCnpj } from '../kit/helpers';
import { createRandom } from '../kit/random';

const [MAKER, DISTRIBUTOR, RESELLER, SERVICES] = [1, 2, 3, 4];

const PROVIDERS = [
  {
    name: 'Software Modelo S.A.',
    type_id: MAKER,
    accept_mapping: 1,
    notes: 'Mapeamentos valem por 90 dias.',
  },
  { name: 'Computadores Amostra Ltda.', type_id: MAKER, accept_mapping: 1 },
  { name: 'Distribuidora Fictícia de Redes', type_id: DISTRIBUTOR, notes: 'Entrega em até 10 dias úteis.' },
  { name: 'Nuvem Imaginária Ltda.', type_id: RESELLER },
  { name: 'Cabeamento Faz de Conta ME', type_id: SERVICES, accept_quote: 0 },
];

export async function fillProviders(scope: Scope): Promise<void> {
  const random = createRandom(60);
  for (const [index, fields] of PROVIDERS.entries()) {
    const then = backThen(scope, 420 - index * 7);
    const { id: main_address_id } = await insertRecord(then, 'addresses', {
      zip_code: '06400000',
      street: 'Avenida dos Fornecedores',
      number: String(random.between(10, 900)),
      neighborhood: 'Distrito Exemplo',
      city: 'Barueri',
      state: 'SP',
    });
    await insertRecord(then, 'providers', {
      accept_quote: 1,
      cnpj: exampleCnpj(20 + index),
      email: `pedidos@fornecedor${index + 1}.example`,
      main_address_id,
      ...fields,
    });
  }
}
