import type { TextDeclaration } from '../../platform/texts/declarations';

const placeholders = {
  fatura: { label: 'Número da fatura', example: '42' },
  cliente: { label: 'Nome do cliente', example: 'Metalúrgica Modelo' },
  mes: { label: 'Mês faturado', example: '03/2026' },
  valor: { label: 'Valor líquido', example: 'R$ 4.230,00' },
  em_aberto: { label: 'Valor que falta pagar (vazio se está paga)', example: 'R$ 4.230,00' },
  vencimento: { label: 'Vencimento', example: '10/04/2026' },
  pix: { label: 'Código Pix copia e cola (vazio se não há)', example: '00020126…6304ABCD' },
  nota: { label: 'Número da NFS-e (vazio se não há)', example: '1207' },
  empresa: { label: 'Nome da sua empresa', example: 'Exemplo Serviços' },
};

export const texts: TextDeclaration[] = [
  { kind: 'pdf', slug: 'invoice', name: 'Fatura enviada ao cliente', placeholders },
  { kind: 'email', slug: 'invoice', name: 'Fatura enviada ao cliente', placeholders },
  { kind: 'email', slug: 'invoice-reminder', name: 'Lembrete de fatura vencida', placeholders },
];
