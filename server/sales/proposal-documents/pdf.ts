// The client reads this: it holds no quote, cost or note of ours.
import type { Content } from 'pdfmake/interfaces';
import { formatDay } from '@shared/domain/calendar';
import { CURRENCY_SYMBOLS, formatMoney, formatQuantity, type Currency } from '@shared/domain/money';
import {
  amountOf,
  quotaWords,
  type ProposalLine,
  type ProposalLineKind,
} from '@shared/domain/proposal-lines';
import type { SignedInScope } from '../../core/scope';
import { pdfDocument } from '../../platform/pdf/document';
import { partyWords, pdfFacts, pdfRemarks } from '../../platform/pdf/facts';
import { pdfRichText } from '../../platform/pdf/rich-text';
import { pdfSection } from '../../platform/pdf/table';
import type { SheetColumn } from '../../platform/sheet';
import { renderPdfText } from '../../platform/texts/pdf/render';
import { offerTextValues, sellerName, type Offer } from './texts';

const SECTIONS: Record<ProposalLineKind, { heading: string; quantity: string; price: string }> = {
  monthly: { heading: 'Serviços mensais', quantity: 'Meses', price: 'Por mês' },
  hours: { heading: 'Serviços por hora', quantity: 'Horas', price: 'Por hora' },
  product: { heading: 'Produtos', quantity: 'Qtd.', price: 'Unitário' },
};

const columnsFor = (
  kind: ProposalLineKind,
  currency: Currency,
  total: boolean,
): SheetColumn<ProposalLine>[] => [
  { header: 'Descrição', value: (line) => `${line.description}\n${quotaWords(line, currency)}`.trim() },
  { header: SECTIONS[kind].quantity, kind: 'decimal', print: formatQuantity, value: (line) => line.quantity },
  { header: SECTIONS[kind].price, kind: 'money', value: (line) => line.unit_price },
  { header: `Valor (${CURRENCY_SYMBOLS[currency]})`, kind: 'money', total, value: amountOf },
];

export async function proposalPdf(scope: SignedInScope, offer: Offer): Promise<Uint8Array> {
  const { opportunity, proposal } = offer;
  const { lines = [], currency, valid_until } = proposal;
  const content: Content[] = [
    ...pdfRichText(await renderPdfText(scope, 'proposal', await offerTextValues(scope, offer))),
    pdfFacts({
      Cliente: partyWords(opportunity.client) ?? opportunity.company_name,
      'Aos cuidados': opportunity.contact_name,
      Vendedor: sellerName(scope, opportunity),
      Validade: valid_until && `Até ${formatDay(valid_until)}`,
    }),
  ];
  for (const kind of Object.keys(SECTIONS) as ProposalLineKind[]) {
    const own = lines.filter((line) => line.kind === kind);
    content.push(await pdfSection(SECTIONS[kind].heading, columnsFor(kind, currency, own.length > 1), own));
  }
  const total = `Valor total: ${formatMoney(proposal.amount, currency)}`;
  content.push(
    { text: total, style: 'heading', alignment: 'right', marginTop: 14 },
    pdfRemarks('Condições', proposal.terms),
  );
  return pdfDocument(scope, {
    title: `Proposta ${proposal.id}`,
    subtitle: `${proposal.name} · ${formatDay(proposal.date)}`,
    content,
  });
}
