import { ORDER_TYPES } from '@shared/api/sales/orders';
import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  orders: {
    name: 'Pedido',
    path: 'service/orders',
    fields: {
      type: { label: 'Tipo', values: ORDER_TYPES },
      user_id: 'Vendedor',
      payment_method_id: 'Método de pagamento',
      billing_company_id: 'Empresa de faturamento',
      invoice: 'Nota fiscal',
      closing_date: { label: 'Data de fechamento', kind: 'day' },
      due_date: { label: 'Vencimento', kind: 'day' },
    },
  },
  order_statuses: { name: 'Status de pedido', fields: { cancelled: { label: 'Cancelado', kind: 'flag' } } },
  order_emails: { name: 'E-mail de pedido', fields: { mail_id: 'E-mail' } },
  order_attachments: { name: 'Anexo de pedido' },
};
