// What the government's issuer asks for, in its order.
import type { Invoice } from '@shared/api/billing/invoices';
import { SERVICE_CODES, type NfseField } from '@shared/api/billing/nfse';
import { formatDay, formatMonth } from '@shared/domain/calendar';
import { formatTaxId } from '@shared/domain/cnpj';
import { formatExactly } from '@shared/domain/duration';
import { formatMoney, formatScaled } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import { LINE_KINDS } from '@shared/domain/billing/words';

const LONGEST_DESCRIPTION = 2000;

const USUAL_CODES = Object.entries(SERVICE_CODES)
  .map(([code, name]) => `${name.toLowerCase()} ${code}`)
  .join(', ');

const field = (name: string, label: string, value: string | null, hint?: string): NfseField => ({
  name,
  label,
  value,
  hint: value === null ? (hint ?? null) : null,
});

/** Every line, or their sums by kind where the lines would not fit. */
function description(invoice: Invoice): string {
  const { number, month, due_date, notes, lines } = invoice;
  const head = `Fatura ${number}, referente a ${formatMonth(month)}. Vencimento em ${formatDay(due_date)}.`;
  const itemised = lines.map(
    (line) =>
      `${line.description}${line.seconds ? ` (${formatExactly(line.seconds)})` : ''}: ${formatMoney(line.amount)}`,
  );
  const summed = [...Map.groupBy(lines, ({ kind }) => kind)].map(
    ([kind, ofKind]) => `${LINE_KINDS[kind]}: ${formatMoney(sumOf(ofKind, ({ amount }) => amount))}`,
  );
  const write = (body: string[]): string => [head, ...body, ...(notes ? [notes] : [])].join('\n');
  const whole = write(itemised);
  return whole.length <= LONGEST_DESCRIPTION
    ? whole
    : write(summed).slice(0, LONGEST_DESCRIPTION).toWellFormed();
}

export function sheetFields(invoice: Invoice, serviceCode: string | null): NfseField[] {
  const { client_tax_id, iss_percent } = invoice;
  const amount = (cents: number): string => formatScaled(cents, 2);
  const taxes = invoice.taxes.filter((tax) => tax.amount > 0);
  const withholdsIss = taxes.some(({ code, effect }) => code === 'ISS' && effect === 'withheld');
  return [
    field('month', 'Competência', formatMonth(invoice.month)),
    field(
      'client_tax_id',
      'CNPJ ou CPF do tomador',
      client_tax_id && formatTaxId(client_tax_id),
      'Informe-o no cadastro do cliente.',
    ),
    field('client_name', 'Nome do tomador', invoice.client.name),
    field(
      'client_address',
      'Endereço do tomador',
      invoice.client_address,
      'Informe o endereço principal no cadastro do cliente.',
    ),
    field('service_code', 'Código do serviço', serviceCode, `Confirme com o contador: ${USUAL_CODES}.`),
    field('description', 'Descrição do serviço', description(invoice)),
    field('gross', 'Valor do serviço', amount(invoice.gross)),
    ...(iss_percent === null
      ? []
      : [field('iss_percent', 'Alíquota do ISS (%)', String(iss_percent).replace('.', ','))]),
    field('iss_withheld', 'ISS retido pelo tomador', withholdsIss ? 'Sim' : 'Não'),
    ...taxes.map((tax) =>
      field(
        `tax.${tax.code}`,
        `${tax.code} ${tax.effect === 'withheld' ? 'retido' : 'acrescido'}`,
        amount(tax.amount),
      ),
    ),
    field('net', 'Valor a receber', amount(invoice.net)),
  ];
}
