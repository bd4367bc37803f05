import type { Invoice } from '@shared/api/billing/invoices';
import { formatDay, formatMonth } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import type { Scope } from '../../core/scope';
import type { TextValues } from '../../platform/texts/declarations';
import { readInvoice } from '../invoices/queries';
import { pixCode } from '../settings/pix';
import { requireSettings } from '../settings/queries';

export const outstanding = ({ status, net, settled }: Invoice): number =>
  status === 'open' || status === 'overdue' ? net - settled : 0;

/** The invoice, with a Pix code only for what is still owed, since a code never expires and can be paid twice. */
export async function readPayable(scope: Scope, id: number): Promise<Invoice> {
  const invoice = await readInvoice(scope, id);
  const owed = outstanding(invoice);
  if (owed === invoice.net) return invoice;
  return {
    ...invoice,
    pix: owed > 0 ? pixCode(await requireSettings(scope), { ...invoice, net: owed }) : null,
  };
}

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
