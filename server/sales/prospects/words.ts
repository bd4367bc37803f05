import type { Fields } from '../../platform/audit/vocabulary';

export const PROSPECT_FIELDS: Fields = {
  company_name: 'Empresa',
  contact_name: 'Contato',
  contact_email: 'E-mail',
  contact_phone: 'Telefone',
  next_step: 'Próximo passo',
  next_step_on: { label: 'Data do próximo passo', kind: 'day' },
  next_step_user_id: 'Quem planejou o próximo passo',
};
