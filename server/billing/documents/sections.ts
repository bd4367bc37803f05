// An invoice's first pages: who owes what, and how to pay.
import type { Content, TableCell } from 'pdfmake/interfaces';
import type { Line, Tax } from '@shared/api/billing/figures';
import type { Invoice } from '@shared/api/billing/invoices';
import { formatDay, formatMonth } from '@shared/domain/calendar';
import { formatTaxId } from '@shared/domain/cnpj';
import { formatMoney } from '@shared/domain/money';
import { COLORS, CONTENT_WIDTH } from '../../platform/pdf/look';
import { pdfSection } from '../../platform/pdf/table';
import { pdfText } from '../../platform/pdf/text';
import type { SheetColumn } from '../../platform/sheet';
import { time } from '../statements/sections';
import { outstanding } from './payment';

const QR_SIZE = 130;
/** A character's width, at most, for each point of the font's size. */
const CHARACTER_WIDTH = 0.62;

const LINE_COLUMNS: SheetColumn<Line>[] = [
  { header: 'Descrição', width: 60, value: (line) => line.description },
  {
    header: 'Referente a',
    width: 16,
    value: ({ month, earlier }) => `${formatMonth(month)}${earlier ? ' (anterior)' : ''}`,
  },
  time('Horas', (line) => line.seconds),
  { header: 'Hora (R$)', kind: 'money', value: (line) => line.rate },
  { header: 'Valor (R$)', kind: 'money', total: true, value: (line) => line.amount },
];

const fact = (label: string, value: string | null): TableCell[][] =>
  value ? [[{ text: label, color: COLORS.muted }, { text: pdfText(value) }]] : [];

export function parties(invoice: Invoice): Content {
  const body = [
    ...fact('Cliente', invoice.client.name),
    ...fact('CNPJ ou CPF', invoice.client_tax_id && formatTaxId(invoice.client_tax_id)),
    ...fact('Endereço', invoice.client_address),
    ...fact('Emissão', formatDay(invoice.issued_on)),
    ...fact('Vencimento', formatDay(invoice.due_date)),
    ...fact('NFS-e', invoice.nfse_number),
    ...fact('Observações', invoice.notes),
  ];
  return { layout: 'noBorders', marginTop: 4, table: { widths: [70, '*'], body } };
}

export const lineSection = ({ lines }: Invoice): Promise<Content> => pdfSection('Itens', LINE_COLUMNS, lines);

const sum = (label: string, value: string, style: string[] = []): TableCell[] => [
  { text: pdfText(label), style },
  { text: value, alignment: 'right', style },
];

function taxRow({ code, effect, percent, base, amount, waived, overridden }: Tax): TableCell[] {
  if (waived && amount === 0) return sum(`${code} (abaixo do valor mínimo)`, 'dispensado');
  const rate =
    percent === null || overridden ? '' : ` (${String(percent).replace('.', ',')}% de ${formatMoney(base)})`;
  return effect === 'withheld'
    ? sum(`${code} retido${rate}`, formatMoney(-amount))
    : sum(`${code} acrescido${rate}`, formatMoney(amount));
}

export function totals(invoice: Invoice): Content {
  const { gross, taxes, net, settled } = invoice;
  const isPartlyPaid = settled > 0 && outstanding(invoice) > 0;
  const body = [
    ...(taxes.length > 0 ? [sum('Total dos itens', formatMoney(gross)), ...taxes.map(taxRow)] : []),
    sum('Valor líquido', formatMoney(net), ['strongRow']),
    ...(isPartlyPaid ? [sum('Já pago', formatMoney(-settled))] : []),
  ];
  return { layout: 'rows', margin: [215, 12, 0, 0], unbreakable: true, table: { widths: ['*', 85], body } };
}

/** In one line, however small, since a line break in a copied code would spoil it. */
const copyAndPaste = (pix: string): Content => ({
  text: pix,
  noWrap: true,
  preserveLeadingSpaces: true,
  fontSize: Math.min(8, CONTENT_WIDTH.portrait / (pix.length * CHARACTER_WIDTH)),
});

export function payment(invoice: Invoice): Content {
  const owed = outstanding(invoice);
  const { pix } = invoice;
  if (owed === 0) {
    const text = invoice.net === 0 ? 'Não há valor a pagar.' : 'Esta fatura já foi paga.';
    return { text, bold: true, fontSize: 11, marginTop: 20 };
  }
  const due: Content[] = [
    { text: 'Valor a pagar', color: COLORS.muted },
    { text: formatMoney(owed), style: 'title' },
    { text: `Vencimento em ${formatDay(invoice.due_date)}`, bold: true },
  ];
  if (!pix) return { stack: due, unbreakable: true, marginTop: 20 };
  const how =
    'Para pagar por Pix, leia o QR Code no aplicativo do banco ou copie o código abaixo. Pague uma só vez.';
  return {
    unbreakable: true,
    marginTop: 20,
    stack: [
      {
        columnGap: 20,
        columns: [
          { width: 'auto', stack: [{ qr: pix, eccLevel: 'M', fit: QR_SIZE }] },
          { stack: [...due, { text: how, marginTop: 8 }] },
        ],
      },
      { text: 'Pix copia e cola', style: 'note', marginTop: 14 },
      copyAndPaste(pix),
    ],
  };
}
