import type { Order } from '@shared/api/sales/orders';
import type { Scope } from '../../core/scope';
import type { TextDeclaration, TextValues } from '../../platform/texts/declarations';
import { senderName } from '../../platform/mail/settings';

const placeholders = {
  pedido: { label: 'Número do pedido', example: '1042' },
  fornecedor: { label: 'Nome do fornecedor', example: 'Distribuidora Fictícia' },
  cliente: { label: 'Nome do cliente', example: 'Metalúrgica Modelo' },
  vendedor: { label: 'Nome do vendedor', example: 'Ana Exemplo' },
  empresa: { label: 'Nome da sua empresa', example: 'Exemplo Serviços' },
};

export const texts: TextDeclaration[] = [
  { kind: 'pdf', slug: 'service-order', name: 'Pedido enviado ao fornecedor', placeholders },
  { kind: 'email', slug: 'service-order', name: 'Pedido enviado ao fornecedor', placeholders },
];

export const orderTextValues = async (scope: Scope, order: Order): Promise<TextValues> => ({
  pedido: String(order.id),
  fornecedor: order.provider.name,
  cliente: order.sale?.client.name ?? '',
  vendedor: order.user.name,
  empresa: await senderName(scope),
});
