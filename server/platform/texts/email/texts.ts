import type { TextDeclaration } from '../declarations';

export const texts: TextDeclaration[] = [
  {
    kind: 'email',
    slug: 'password-recovery',
    name: 'Recuperação de senha',
    placeholders: {
      usuario: { label: 'Nome do usuário', example: 'Ana Exemplo' },
      codigo: { label: 'Código de recuperação', example: '48201937', required: true },
      minutos: { label: 'Validade, em minutos', example: '30' },
      empresa: { label: 'Nome da sua empresa', example: 'Exemplo Serviços' },
    },
  },
];
