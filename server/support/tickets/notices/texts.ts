import type { TextDeclaration } from '../../../platform/texts/declarations';

const ABOUT_TICKET = {
  usuario: { label: 'Nome do destinatário', example: 'Ana Exemplo' },
  numero: { label: 'Número do ticket', example: '123' },
  titulo: { label: 'Título do ticket', example: 'Impressora parada' },
  descricao: { label: 'Descrição do ticket', example: '<p>A impressora não liga.</p>', html: true },
  cliente: { label: 'Nome do cliente', example: 'Padaria Exemplo' },
  autor: { label: 'Quem fez a alteração', example: 'Bruno Exemplo' },
  empresa: { label: 'Nome da sua empresa', example: 'Exemplo Serviços' },
};

const WITH_REPLY = {
  ...ABOUT_TICKET,
  resposta: { label: 'Texto da interação', example: '<p>Trocamos a fonte.</p>', html: true, required: true },
};

const WITH_ALARM = {
  ...ABOUT_TICKET,
  aviso: { label: 'O que houve com o prazo', example: 'O prazo de solução vence logo', required: true },
};

export const texts: TextDeclaration[] = [
  { kind: 'email', slug: 'ticket-opened', name: 'Ticket aberto', placeholders: ABOUT_TICKET },
  { kind: 'email', slug: 'ticket-assigned', name: 'Ticket atribuído', placeholders: ABOUT_TICKET },
  { kind: 'email', slug: 'ticket-unassigned', name: 'Ticket sem executor', placeholders: ABOUT_TICKET },
  { kind: 'email', slug: 'ticket-answered', name: 'Ticket respondido', placeholders: WITH_REPLY },
  { kind: 'email', slug: 'ticket-noted', name: 'Nota interna em ticket', placeholders: WITH_REPLY },
  { kind: 'email', slug: 'ticket-due', name: 'Prazo de ticket', placeholders: WITH_ALARM },
  { kind: 'email', slug: 'ticket-closed', name: 'Ticket fechado', placeholders: WITH_REPLY },
];
