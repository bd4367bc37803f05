import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  expenses: {
    name: 'Despesa',
    path: 'expenses',
    fields: {
      center_id: 'Centro de custo',
      activity_id: 'Atividade',
      day: { label: 'Data', kind: 'day' },
      amount: { label: 'Valor', kind: 'money' },
      distance: { label: 'Distância (km)', kind: 'decimal' },
      fare: { label: 'Tarifa por km', kind: 'money' },
      reimbursement_id: 'Reembolso',
      return_reason: 'Motivo da devolução',
      pass_on: { label: 'Repassar ao cliente', kind: 'flag' },
      invoice_id: 'Fatura',
      refundable: { label: 'Reembolsável', kind: 'flag' },
    },
  },
  expense_centers: { name: 'Centro de custo', fields: { abbrev: 'Sigla' } },
};
