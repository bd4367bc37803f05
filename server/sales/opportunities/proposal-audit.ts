import { PROPOSAL_LINE_KINDS } from '@shared/domain/proposal-lines';
import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  proposals: {
    name: 'Proposta',
    fields: {
      amount: { label: 'Preço', kind: 'decimal' },
      preferential: { label: 'Preferencial', kind: 'flag' },
      valid_until: { label: 'Validade', kind: 'day' },
      terms: 'Condições',
    },
  },
  proposal_lines: {
    name: 'Linha de proposta',
    fields: {
      proposal_id: 'Proposta',
      kind: { label: 'Tipo', values: PROPOSAL_LINE_KINDS },
      unit_price: { label: 'Preço', kind: 'decimal' },
      included_hours: { label: 'Horas por mês', kind: 'decimal' },
      overage_rate: { label: 'Hora excedente', kind: 'decimal' },
    },
  },
  proposal_emails: { name: 'E-mail de proposta', fields: { proposal_id: 'Proposta', mail_id: 'E-mail' } },
};
