import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { backThen } from '../kit/helpers';

/** The provider's place among the example's, then name, description, NCM and part number. */
const PRODUCTS = [
  [0, 'ERP Modelo', 'Gestão financeira, fiscal e de estoque', null, 'ERP-STD'],
  [0, 'WMS Modelo', 'Gestão de armazéns, com coletores', null, 'WMS-STD'],
  [0, 'Painéis Modelo', 'Indicadores e relatórios gerenciais', null, 'BI-PRO'],
  [1, 'Servidor Amostra R2', 'Rack 2U, 128 GB de memória, fonte redundante', '84715010', 'AM-R2-128'],
  [1, 'Notebook Amostra 14', 'Tela de 14 polegadas, 16 GB de memória', '84713012', 'AM-N14-16'],
  [2, 'Switch Fictício 48', '48 portas gigabit, gerenciável', '85176234', 'FX-SW48'],
  [2, 'Nobreak Fictício 3 kVA', 'Dupla conversão, para rack', '85044040', 'FX-UPS3'],
  [3, 'Backup Imaginário', 'Cópia em nuvem, por terabyte ao mês', null, 'BKP-1TB'],
] as const;

export async function fillProducts(scope: Scope): Promise<void> {
  const providers = await scope.db.selectFrom('providers').select('id').orderBy('id').execute();
  for (const [index, [provider, name, description, ncm, part_number]] of PRODUCTS.entries()) {
    await insertRecord(backThen(scope, 380 - index * 12), 'products', {
      provider_id: providers[provider]?.id ?? 0,
      name,
      description,
      ncm,
      part_number,
      sku: `EX-${1001 + index}`,
    });
  }
}
