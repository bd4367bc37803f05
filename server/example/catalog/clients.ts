import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { backThen, exampleCnpj } from '../kit/helpers';
import { createRandom } from '../kit/random';

const CLIENTS = [
  ['Aurora Fictícia Alimentos S.A.', 'Aurora Fictícia', 'aurora', 'São Paulo', 'SP', '01000000'],
  ['Transportes Rota Modelo Ltda.', 'Rota Modelo', 'rota', 'Campinas', 'SP', '13000000'],
  ['Hospital São Exemplo', 'São Exemplo', 'hospital', 'Belo Horizonte', 'MG', '30000000'],
  ['Cooperativa Agrícola Amostra', 'Coop Amostra', 'coop', 'Londrina', 'PR', '86000000'],
  ['Construtora Hipótese Ltda.', 'Hipótese', 'hipotese', 'Recife', 'PE', '50000000'],
  ['Varejo Faz de Conta S.A.', 'Faz de Conta', 'varejo', 'Porto Alegre', 'RS', '90000000'],
  ['Colégio Imaginário', 'Imaginário', 'colegio', 'Florianópolis', 'SC', '88000000'],
  ['Têxtil Simulação Ltda.', 'Simulação', 'textil', 'Blumenau', 'SC', '89000000'],
] as const;

export async function fillClients(scope: Scope): Promise<void> {
  const random = createRandom(10);
  for (const [index, [name, trading_name, domain, city, state, zip_code]] of CLIENTS.entries()) {
    const then = backThen(scope, 400 - index * 35);
    const address = await insertRecord(then, 'addresses', {
      zip_code,
      city,
      state,
      street: random.pick(['Rua dos Exemplos', 'Avenida Fictícia', 'Alameda das Amostras']),
      number: String(random.between(10, 2400)),
      neighborhood: 'Centro',
    });
    await insertRecord(then, 'clients', {
      name,
      trading_name,
      cnpj: exampleCnpj(index + 1),
      email_domains: `${domain}.example`,
      active: Number(index < CLIENTS.length - 1),
      main_address_id: address.id,
    });
  }
}
