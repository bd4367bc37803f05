import { margins } from '@shared/api/billing/margins';
import { whenSettled } from '../../core/backlog';
import { route } from '../../http/route';
import { sheetFile } from '../../platform/exports/sheet-file';
import { listSources, readMargins } from './queries';
import { readRecurring } from './recurring';
import { marginSheet, recurringSheet } from './sheets';

export const routes = [
  route(margins.report, {
    handle: (context) => readMargins(context, context.query),
    export: whenSettled(async (context, format) =>
      sheetFile(format, marginSheet(context.query, await readMargins(context, context.query))),
    ),
  }),

  route(margins.sources, async (context) => ({ data: await listSources(context, context.query) })),

  route(margins.recurring, {
    handle: (context) => readRecurring(context),
    export: async (context, format) => sheetFile(format, recurringSheet((await readRecurring(context)).data)),
  }),
];
