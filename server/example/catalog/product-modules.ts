import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { backThen } from '../kit/helpers';

const MODULES = [
  ['Básico', 'Uso diário do produto, com:', ['Cadastros e consultas', 'Atualizações de segurança']],
  ['Relatórios', 'Acompanhamento gerencial, com:', ['Painéis por período', 'Exportação para planilhas']],
  ['Integrações', 'Troca de dados com outros sistemas, com:', ['API de consulta', 'Importação agendada']],
] as const;

export async function fillProductModules(scope: Scope): Promise<void> {
  const products = await scope.db.selectFrom('products').select('id').orderBy('id').limit(3).execute();
  for (const [index, product] of products.entries()) {
    for (const [name, summary, items] of MODULES.slice(0, MODULES.length - index)) {
      await insertRecord(backThen(scope, 120 - index * 7), 'product_modules', {
        product_id: product.id,
        name,
        description: `<p>${summary}</p><ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`,
      });
    }
  }
}
