import { ticketReport } from '@shared/api/support/ticket-report';
import { whenSettled } from '../../../core/backlog';
import { invalid } from '../../../core/refusals';
import { presentBatches } from '../../../db/lists';
import { offerFile } from '../../../http/offer-file';
import { sheetFile } from '../../../platform/exports/sheet-file';
import { route } from '../../../http/route';
import { firstDay, lastDay, listReport, presentRows, reportedTickets } from './queries';
import { REPORT_COLUMNS } from './sheet';

export const routes = [
  route(ticketReport.list, {
    handle: (context) => listReport(context, context.query),
    export: whenSettled((context, format) =>
      sheetFile(format, {
        title: 'Relatório de Tickets',
        columns: REPORT_COLUMNS,
        batches: presentBatches(context.stream(reportedTickets(context, context.query)), (rows) =>
          presentRows(context, rows),
        ),
      }),
    ),
  }),

  route(
    ticketReport.pdf,
    whenSettled(async (context) => {
      const { client_id, start_date, end_date } = context.query;
      const range = { from: firstDay(start_date, context.zone), to: lastDay(end_date, context.zone) };
      if (range.to < range.from) throw invalid('end_date', 'O fim não pode ser antes do início');
      const { clientReport } = await import('./pdf');
      return offerFile(context, await clientReport(context, client_id, range));
    }),
  ),
];
