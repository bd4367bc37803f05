import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { backThen } from '../kit/helpers';

const LEADS = [
  { status_id: 5, title: 'Gráfica Rascunho: troca de ERP', notes: 'Adiou o projeto para o ano que vem.' },
  {
    status_id: 3,
    title: 'Laticínios Suposição: controle de estoque',
    notes: 'Três depósitos, hoje em planilhas.',
  },
  {
    status_id: 2,
    title: 'Clínica Protótipo: backup',
    notes: 'Indicação de um cliente. Pediu retorno à tarde.',
  },
  { status_id: 1, title: 'Autopeças Esboço: painéis de vendas', notes: 'Contato pelo formulário do site.' },
];

export async function fillLeads(scope: Scope): Promise<void> {
  for (const [index, lead] of LEADS.entries())
    await insertRecord(backThen(scope, 28 - index * 9), 'leads', lead);
}
