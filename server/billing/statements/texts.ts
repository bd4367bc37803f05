import type { TextDeclaration } from '../../platform/texts/declarations';

const statement = {
  slug: 'client-statement',
  name: 'Demonstrativo de horas enviado ao cliente',
  placeholders: {
    cliente: { label: 'Nome do cliente', example: 'Metalúrgica Modelo' },
    periodo: { label: 'Período', example: '01/03/2026 a 31/03/2026' },
    empresa: { label: 'Nome da sua empresa', example: 'Exemplo Serviços' },
  },
};

export const texts: TextDeclaration[] = [
  { ...statement, kind: 'pdf' },
  { ...statement, kind: 'email' },
];
