import type { Subjects } from '../audit/vocabulary';

export const subjects: Subjects = {
  addresses: {
    name: 'Endereço',
    fields: {
      zip_code: 'CEP',
      street: 'Logradouro',
      number: 'Número',
      complement: 'Complemento',
      neighborhood: 'Bairro',
      city: 'Cidade',
      state: 'Estado',
    },
  },
};
