import * as v from 'valibot';
import { added, BASELINE } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { form, id, optional, periodBound } from '../core/fields';
import { listQuery, page } from '../core/lists';
import { exportedFile } from '../core/replies';
import { rating, RATINGS, score } from './ticket-ratings';
import { ticket, TICKET_SORTS, ticketFilters } from './tickets';

export const PDF_NEEDS_FILTERS = 'Para exportar o PDF é necessário selecionar o período e o cliente.';

/** Of the period alone. `expenses` is in reais, and the rest in seconds. */
const figures = v.object({
  expenses: v.number(),
  time_commercial: v.number(),
  time_extra: v.number(),
  time_total: v.number(),
});
export type TicketFigures = v.InferOutput<typeof figures>;

const row = v.object({ ...ticket.entries, ...figures.entries });
export type TicketReportRow = v.InferOutput<typeof row>;

export const ticketReport = {
  list: endpoint({
    method: 'GET',
    path: 'tickets-report',
    summary:
      "List the tickets opened or worked on in a period of whole days, with that period's hours and expenses",
    access: 'tickets.index',
    query: listQuery([...TICKET_SORTS, 'expenses', 'time_commercial', 'time_extra', 'time_total'], {
      ...ticketFilters,
      rating: added(RATINGS, optional(score())),
    }),
    exports: ['xlsx', 'csv'],
    response: v.object({
      ...page(row).entries,
      /** Both cover every page. */
      totals: added(BASELINE, figures),
      longest: added(BASELINE, v.array(v.pick(row, ['id', 'title', 'time_total']))),
      /** How many tickets of every page got each score, best first. */
      ratings: added(RATINGS, v.array(v.object({ score: rating.entries.score, count: v.number() }))),
      /** Closing e-mails link to the rating only where the server knows its public address. */
      rates_by_mail: added(RATINGS, v.boolean()),
    }),
  }),
  pdf: endpoint({
    method: 'GET',
    path: 'report/tickets/pdf',
    summary: "Print a client's tickets, hours, expenses and contract balance. It also needs activities.all",
    access: 'tickets.index',
    query: form({
      client_id: id(PDF_NEEDS_FILTERS),
      start_date: periodBound(PDF_NEEDS_FILTERS),
      end_date: periodBound(PDF_NEEDS_FILTERS),
    }),
    response: exportedFile,
  }),
};
