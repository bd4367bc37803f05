import type { Invoice } from '@shared/api/billing/invoices';
import { formatDay, formatMonth } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import type { TextValues } from '../../platform/texts/declarations';

export const outstanding = ({ status, net, settled }: Invoice): number =>
  status === 'open' || status === 'overdue' ? net - settled : 0;

export function invoiceTextValues(invoice: Invoice): TextValues {
  const owed = outstanding(invoice);
  return {
    fatura: String(invoice.number),
    cliente: invoice.client.name,
    mes: formatMonth(invoice.month),
    valor: formatMoney(invoice.net),
    em_aberto: owed > 0 ? formatMoney(owed) : '',
    vencimento: formatDay(invoice.due_date),
    pix: invoice.pix,
    nota: invoice.nfse_number,
    empresa: invoice.company_name,
  };
}
