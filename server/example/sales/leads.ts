import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { backThen, daysAgo, peopleIn } from '../kit/helpers';

const LEADS = [
  {
    status_id: 5,
    company_name: 'Gráfica Rascunho',
    need: 'troca de ERP',
    notes: 'Adiou o projeto para o ano que vem.',
  },
  {
    status_id: 3,
    company_name: 'Laticínios Suposição',
    need: 'controle de estoque',
    notes: 'Três depósitos, hoje em planilhas.',
    step: { what: 'Visitar os depósitos', inDays: 5 },
  },
  {
    status_id: 2,
    company_name: 'Clínica Protótipo',
    need: 'backup',
    notes: 'Indicação de um cliente. Pediu retorno à tarde.',
    step: { what: 'Retornar a ligação', inDays: 1 },
  },
  {
    status_id: 1,
    company_name: 'Autopeças Esboço',
    need: 'painéis de vendas',
    notes: 'Contato pelo formulário do site.',
  },
];

export async function fillLeads(scope: Scope): Promise<void> {
  const [seller] = await peopleIn(scope, 'sales');
  for (const [index, { need, step, ...lead }] of LEADS.entries())
    await insertRecord(backThen(scope, 28 - index * 9), 'leads', {
      ...lead,
      title: `${lead.company_name}: ${need}`,
      contact_name: `Contato Fictício ${index + 1}`,
      contact_email: `contato${index + 1}@lead.example`,
      contact_phone: `(11) 5555-010${index}`,
      ...(step && {
        next_step: step.what,
        next_step_on: daysAgo(scope, -step.inDays),
        next_step_user_id: seller?.id,
      }),
    });
}
