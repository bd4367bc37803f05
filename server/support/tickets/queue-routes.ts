import type { Query, Reply } from '@shared/api/core/endpoint';
import { slaReport } from '@shared/api/support/sla';
import { ticketQueue } from '@shared/api/support/ticket-queue';
import { whenSettled } from '../../core/backlog';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { route } from '../../http/route';
import { sheetFile } from '../../platform/exports/sheet-file';
import { readCompliance } from '../sla/compliance';
import { complianceTable } from '../sla/sheet';
import { matchesListed, matchesTicketFilters } from './queries';
import { countBacklog } from './queue';

async function readReport(
  scope: Scope,
  { start_date: from, end_date: to, group, ...filters }: Query<typeof slaReport>,
): Promise<Reply<typeof slaReport>> {
  if (to < from) throw invalid('end_date', 'O fim não pode ser antes do início');
  return {
    ...(await readCompliance(scope, { from, to }, { group, ...filters })),
    backlog: await countBacklog(scope, matchesTicketFilters(scope, filters)),
  };
}

export const routes = [
  route(ticketQueue, (context) => countBacklog(context, matchesListed(context, context.query))),

  route(slaReport, {
    handle: (context) => readReport(context, context.query),
    export: whenSettled(async (context, format) => {
      const { columns, rows } = complianceTable(
        context.query.group,
        await readReport(context, context.query),
      );
      return sheetFile(format, { title: 'SLA', columns, batches: [rows] });
    }),
  }),
];
