import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  sla_policies: {
    name: 'Política de SLA',
    path: 'sla-policies',
    fields: {
      is_default: { label: 'Padrão', kind: 'flag' },
      always: { label: 'Conta 24 horas por dia', kind: 'flag' },
    },
  },
  sla_targets: {
    name: 'Prazo de política de SLA',
    fields: {
      policy_id: 'Política de SLA',
      priority_id: 'Prioridade',
      response_minutes: 'Minutos até a primeira resposta',
      solution_minutes: 'Minutos até a solução',
    },
  },
};
