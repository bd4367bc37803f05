// The provider reads this: it holds costs, and never a sale price, a margin or our notes on the provider.
import type { Content } from 'pdfmake/interfaces';
import { LINE_TYPES, unitCostOf, type Line } from '@shared/api/core/commercial';
import type { Order } from '@shared/api/sales/orders';
import { formatAddress } from '@shared/domain/address';
import { formatDay } from '@shared/domain/calendar';
import { formatUnitPrice } from '@shared/domain/unit-price';
import { findRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import type { SheetColumn } from '../../platform/sheet';
import { pdfDocument } from '../../platform/pdf/document';
import { partyWords, pdfFacts, pdfRemarks } from '../../platform/pdf/facts';
import { pdfRichText } from '../../platform/pdf/rich-text';
import { pdfSection } from '../../platform/pdf/table';
import { renderPdfText } from '../../platform/texts/pdf/render';
import { orderTextValues } from './texts';

/** As text, since it may need more than two decimals. */
function unitCost(item: Line): string {
  const cost = unitCostOf(item);
  return cost ? formatUnitPrice(cost, item.quantity) : 'A definir';
}

/** A total that left out an unknown cost would read as the whole. */
const columnsFor = (items: Line[]): SheetColumn<Line>[] => [
  { header: 'Descrição', width: 56, value: (item) => item.name },
  { header: 'Part number', width: 26, value: (item) => item.part_number },
  { header: 'Tipo', width: 14, value: (item) => LINE_TYPES[item.type] },
  { header: 'Qtd.', kind: 'decimal', value: (item) => item.quantity },
  { header: 'Unitário', kind: 'code', value: unitCost },
  { header: 'Valor', kind: 'money', total: items.every(unitCostOf), value: (item) => item.amount_cost_price },
];

async function terms(scope: Scope, order: Order): Promise<Content> {
  const { billing_company_id: billedId, deliveryAddress, due_date } = order;
  return pdfFacts({
    Fornecedor: partyWords(order.provider),
    'Faturar para': partyWords(billedId ? await findRecord(scope, 'companies', billedId) : undefined),
    Cliente: partyWords(order.sale?.client),
    Entrega: deliveryAddress && formatAddress(deliveryAddress),
    Pagamento: order.paymentMethod?.name,
    Vencimento: due_date && formatDay(due_date),
    Contato: order.user.name,
  });
}

export async function orderPdf(scope: Scope, order: Order): Promise<Uint8Array> {
  const content: Content[] = [
    ...pdfRichText(await renderPdfText(scope, 'service-order', await orderTextValues(scope, order))),
    await terms(scope, order),
  ];
  // A table for each currency, so that no total mixes two.
  for (const [currency, items] of Map.groupBy(order.items, (item) => item.currency))
    content.push(await pdfSection(`Itens (${currency})`, columnsFor(items), items));
  content.push(pdfRemarks('Observações', order.description));
  return pdfDocument(scope, {
    title: `Pedido ${order.id}`,
    subtitle: [order.code, formatDay(order.created_at.slice(0, 10))].filter(Boolean).join(' · '),
    content,
  });
}
