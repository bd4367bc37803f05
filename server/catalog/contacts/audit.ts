import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  contacts: {
    name: 'Contato',
    path: 'contacts',
    fields: { display_name: 'Nome', phone_main: 'Telefone Principal', phone_mobile: 'Telefone Celular' },
  },
};
