import { HIDDEN, type Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  service_notes: {
    name: 'NFS-e',
    access: 'billing.show',
    fields: {
      invoice_id: 'Fatura',
      number: 'Número',
      service_code: 'Código do serviço',
      access_key: 'Chave de acesso',
      issuer_tax_id: HIDDEN,
      client_tax_id: HIDDEN,
      gross: HIDDEN,
      withheld: HIDDEN,
      net: HIDDEN,
      total: HIDDEN,
    },
  },
};
