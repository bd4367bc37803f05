import { invoices } from '@shared/api/billing/invoices';
import { route } from '../../http/route';
import { expensesOnInvoice, listExpenses } from '../covered/expenses';
import { pageOfHours } from '../covered/hours';
import { cancelInvoice } from './cancel';
import { issueInvoice } from './issue';
import { listInvoiceHours, listInvoices, readInvoice } from './queries';

export const routes = [
  route(invoices.list, (context) => listInvoices(context, context.query)),

  route(invoices.show, (context) => readInvoice(context, context.params.id)),

  route(invoices.create, async (context) => readInvoice(context, await issueInvoice(context, context.body))),

  route(invoices.cancel, async (context) => {
    await cancelInvoice(context, context.params.id, context.body.reason);
    return readInvoice(context, context.params.id);
  }),

  route(invoices.hours, async (context) =>
    pageOfHours(await listInvoiceHours(context, context.params.id, context.query.key), context.query),
  ),

  route(invoices.expenses, async (context) => {
    const { id } = await readInvoice(context, context.params.id);
    return { data: await listExpenses(context, expensesOnInvoice(id)) };
  }),
];
