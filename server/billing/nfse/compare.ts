import type { Invoice } from '@shared/api/billing/invoices';
import type { NfseDifference } from '@shared/api/billing/nfse';
import { formatTaxId } from '@shared/domain/cnpj';
import { formatMoney } from '@shared/domain/money';
import type { Row } from '../../core/records';

const ABSENT = 'Não consta';

/** What either side lacks is a difference too, so that an empty list always means that they were seen to agree. */
function compare<Value>(
  label: string,
  [ours, theirs]: [Value | null, Value | null],
  format: (value: Value) => string,
): NfseDifference[] {
  if (ours !== null && ours === theirs) return [];
  const word = (value: Value | null): string => (value === null ? ABSENT : format(value));
  return [{ label, invoice: word(ours), note: word(theirs) }];
}

export function differences(invoice: Invoice, note: Row<'service_notes'>): NfseDifference[] {
  const { gross, withheld, added, net } = invoice;
  return [
    ...compare('CNPJ ou CPF do cliente', [invoice.client_tax_id, note.client_tax_id], formatTaxId),
    ...compare('CNPJ do emitente', [invoice.company_tax_id, note.issuer_tax_id], formatTaxId),
    ...compare('Valor do serviço', [gross, note.gross], formatMoney),
    // A note may leave out the sum of what is withheld. Its net then tells.
    ...compare('Impostos retidos', [withheld, note.withheld ?? withheld], formatMoney),
    ...compare('Valor líquido', [gross - withheld, note.net], formatMoney),
    ...(added > 0 || (note.total ?? note.net) !== note.net
      ? compare('Total com os impostos acrescidos', [net, note.total], formatMoney)
      : []),
  ];
}
