import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  settings: {
    name: 'Configuração',
    fields: {
      'salesforce.url': 'Endereço do Salesforce',
      'salesforce.client_id': 'Chave do Salesforce',
      'salesforce.client_secret': { label: 'Segredo do Salesforce', secret: true },
      'salesforce.cnpj_field': 'Campo do CNPJ no Salesforce',
      'salesforce.cpf_field': 'Campo do CPF no Salesforce',
      'salesforce.currency': 'Moeda do Salesforce',
      'salesforce.stages': {
        label: 'Fases do Salesforce',
        table: 'opportunity_statuses',
        pairs: ['stage', 'status_id'],
      },
    },
  },
};
