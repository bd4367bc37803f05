import { HIDDEN, type Subjects } from '../audit/vocabulary';

export const subjects: Subjects = {
  files: {
    name: 'Arquivo',
    fields: {
      storage_key: { ...HIDDEN, secret: true },
      type: 'Formato',
      size: 'Tamanho em bytes',
      public: { label: 'Público', kind: 'flag' },
    },
  },
};
