// An order from a sale, on a server that cannot make it in one call.
import { CallError } from '@renderer/stores/ask';
import { call } from '@renderer/stores/call';
import { createIntention } from '@renderer/ui/writing/intention';
import type { Body } from '@shared/api/core/endpoint';
import { LIMITS } from '@shared/api/core/limits';
import { orderItems } from '@shared/api/sales/order-parts';
import { orders } from '@shared/api/sales/orders';
import { saleItems, type Sale, type SaleItem } from '@shared/api/sales/sales';
import { mayHaveSucceeded } from '@shared/client/call-error';
import type { Writer } from '@shared/client/writing/types';

type Choice = Body<typeof orders.fromSale>;

export interface OrderSequence {
  /** Run again after a lost answer, it resumes. A refusal removes what it had made. */
  place: (choice: Choice) => Promise<{ id: number }>;
  /** Removes the order if it was left unfinished. */
  abandon: () => Promise<void>;
}

const conflict = (message: string): CallError =>
  new CallError({ status: 409, code: 'CONFLICT', message, fields: [] });

export function createOrderSequence(sale: Sale): OrderSequence {
  const intention = createIntention();
  /** The sale's items that may have been copied, each with its copy's id once known. */
  const copies = new Map<number, number | null>();

  async function abandon(): Promise<void> {
    await intention.run(({ discard }) => discard(orders, {}));
    copies.clear();
  }

  /** The chosen items as they are now, less those that this order already holds. */
  async function remaining(ids: number[]): Promise<SaleItem[]> {
    const { data } = await call(saleItems.list, {
      params: { saleId: sale.id },
      query: { perPage: LIMITS.perPage },
    });
    return ids.flatMap((id) => {
      const item = data.find((row) => row.id === id);
      if (!item) throw conflict('Um dos itens foi removido da venda.');
      if (!item.service_order_item_id) return item;
      if (item.service_order_item_id === copies.get(id)) return [];
      throw conflict(`O item "${item.name}" já está em outro pedido.`);
    });
  }

  async function attach({ save, write }: Writer, item: SaleItem, orderId: number): Promise<void> {
    const { id, name, type, part_number, quantity, currency, unit_price, unit_cost_price } = item;
    const line = { name, type, part_number, quantity, currency, unit_price, unit_cost_price };
    copies.set(id, null);
    const api = { list: orderItems.list, create: orderItems.create };
    const copy = await save(api, line, { params: { orderId }, step: id });
    copies.set(id, copy.id);
    await write(saleItems.update, {
      params: { saleId: sale.id, id },
      body: { service_order_item_id: copy.id },
    });
  }

  async function resume(writer: Writer, { items: ids, ...fields }: Choice): Promise<{ id: number }> {
    const items = await remaining(ids);
    const body = { ...fields, sale_id: sale.id, name: sale.title, user_id: sale.author_id };
    const order = await writer.save(orders, body);
    for (const item of items) await attach(writer, item, order.id);
    return order;
  }

  async function place(choice: Choice): Promise<{ id: number }> {
    try {
      // The specification has no call to take an item out of an order.
      if ([...copies.keys()].some((id) => !choice.items.includes(id))) await abandon();
      return await intention.run((writer) => resume(writer, choice));
    } catch (error) {
      // The refusal is the news. A removal that fails here is tried again on leaving.
      if (!mayHaveSucceeded(error)) await abandon().catch(() => undefined);
      throw error;
    }
  }

  // Leaving while it runs must wait, or the order would be removed from under the remaining steps.
  let running: Promise<unknown> = Promise.resolve();
  return {
    place: (choice) => (running = place(choice)) as ReturnType<typeof place>,
    abandon: () => running.then(abandon, abandon),
  };
}
