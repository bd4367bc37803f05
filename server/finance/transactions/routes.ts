import { transactions } from '@shared/api/finance/transactions';
import { REMOVED } from '../../core/present';
import { lockRecord } from '../../core/records';
import { sheetFile } from '../../platform/exports/sheet-file';
import { route } from '../../http/route';
import { keepUploads } from '../../platform/files/changes';
import { attachments, readAttachments } from './attachments';
import { billOrder, billSale, orderSource, readUnbilled, saleSource } from './billing';
import { createTransaction, deleteTransaction, updateTransaction } from './changes';
import { allTransactions, listTransactions, readLabels, readTransaction } from './queries';
import { settle, settleMany, unsettle } from './settlements';
import { TRANSACTION_COLUMNS } from './sheet';
import { createTransfer } from './transfers';

export const routes = [
  route(transactions.list, {
    handle: (context) => listTransactions(context, context.query),
    export: (context, format) =>
      sheetFile(format, {
        title: 'Transações',
        columns: TRANSACTION_COLUMNS,
        batches: allTransactions(context, context.query),
      }),
  }),

  route(transactions.labels, async (context) => ({ data: await readLabels(context) })),

  route(transactions.show, (context) => readTransaction(context, context.params.id)),

  route(transactions.create, async (context) =>
    readTransaction(context, (await createTransaction(context, context.body)).id),
  ),

  route(transactions.update, async (context) => {
    await updateTransaction(context, context.params.id, context.body);
    return readTransaction(context, context.params.id);
  }),

  route(transactions.remove, async (context) => {
    await deleteTransaction(context, context.params.id);
    return REMOVED;
  }),

  route(transactions.settle, async (context) => {
    await settle(context, context.params.id, context.body);
    return readTransaction(context, context.params.id);
  }),

  route(transactions.settleMany, async (context) => {
    const { ids } = context.body;
    await settleMany(context, context.body);
    return { message: ids.length === 1 ? 'Transação baixada' : `${ids.length} transações baixadas` };
  }),

  route(transactions.unsettle, async (context) => {
    await unsettle(context, context.params.id, context.params.settlementId);
    return readTransaction(context, context.params.id);
  }),

  route(transactions.attachments, (context) => readAttachments(context, context.params.id)),

  route(transactions.attach, async (context) => {
    const { id } = await lockRecord(context, 'transactions', context.params.id);
    await attachments.attachFiles(context, id, await keepUploads(context, context.uploads));
    return readAttachments(context, id);
  }),

  route(transactions.detach, async (context) => {
    const { id } = await lockRecord(context, 'transactions', context.params.id);
    await attachments.detachFile(context, id, context.params.fileId);
    return REMOVED;
  }),

  route(transactions.transfer, async (context) =>
    readTransaction(context, await createTransfer(context, context.body)),
  ),

  route(transactions.leftOfSale, async (context) =>
    readUnbilled(context, await saleSource(context, context.params.id)),
  ),

  route(transactions.leftOfOrder, async (context) =>
    readUnbilled(context, await orderSource(context, context.params.id)),
  ),

  route(transactions.fromSale, async (context) =>
    readTransaction(context, await billSale(context, context.params.id, context.body)),
  ),

  route(transactions.fromOrder, async (context) =>
    readTransaction(context, await billOrder(context, context.params.id, context.body)),
  ),
];
