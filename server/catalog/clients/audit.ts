import { CLIENT_KINDS } from '@shared/api/catalog/clients';
import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  clients: {
    name: 'Cliente',
    path: 'clients',
    fields: {
      trading_name: 'Nome Fantasia',
      kind: { label: 'Tipo', values: CLIENT_KINDS },
      cpf: 'CPF',
      merged: 'Cliente unido a este',
      city_registration_number: 'Inscrição Municipal',
      email_domains: 'Domínios de E-mail',
      shows_quota: { label: 'Mostra o saldo de horas', kind: 'flag' },
    },
  },
};
