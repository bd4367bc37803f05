import type { TextDeclaration } from '../declarations';

const cliente = { label: 'Nome do cliente', example: 'Metalúrgica Modelo' };
const empresa = { label: 'Nome da sua empresa', example: 'Exemplo Serviços' };

export const texts: TextDeclaration[] = [
  {
    kind: 'pdf',
    slug: 'ticket-report',
    name: 'Relatório de tickets enviado ao cliente',
    placeholders: {
      cliente,
      periodo: { label: 'Período do relatório', example: '01/03/2026 a 31/03/2026' },
      empresa,
    },
  },
];
