import { drafts } from '@shared/api/billing/drafts';
import type { Reply } from '@shared/api/core/endpoint';
import { present, presentStamps, REMOVED } from '../../core/present';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { route } from '../../http/route';
import { listExpenses, unbilledExpenses } from '../covered/expenses';
import { pageOfHours } from '../covered/hours';
import { addLine, deleteLine, overrideTax, placeHours, setPassOn, updateLine } from './changes';
import { warnOfUnclassified } from './pending-people';
import { monthToBill, periodOf } from './period';
import { listDraftHours, listDrafts, readDraft } from './queries';

const presentLine = ({ zone }: Scope, row: Row<'typed_lines'>): Reply<typeof drafts.addLine> =>
  present(drafts.addLine.response, row, presentStamps(row, zone));

export const routes = [
  route(drafts.list, async (context) => {
    const { month, client_id } = context.query;
    const period = await periodOf(context, month, client_id);
    const [unclassified = null] = await warnOfUnclassified(context, period);
    return { data: await listDrafts(context, period), unclassified };
  }),

  route(drafts.show, async (context) =>
    readDraft(context, await periodOf(context, context.query.month, context.params.clientId)),
  ),

  route(drafts.nextMonth, async (context) => ({ month: await monthToBill(context) })),

  route(drafts.hours, async (context) => {
    const { query, params } = context;
    return pageOfHours(
      await listDraftHours(context, await periodOf(context, query.month, params.clientId), query.key),
      query,
    );
  }),

  route(drafts.expenses, async (context) => {
    const { days } = await periodOf(context, context.query.month);
    return { data: await listExpenses(context, unbilledExpenses(context.params.clientId, days)) };
  }),

  route(drafts.passOn, async (context) => {
    await setPassOn(context, context.params.id, context.body.pass_on);
    return { message: 'Despesa atualizada' };
  }),

  route(drafts.overrideTax, async (context) => {
    const { body, params } = context;
    await overrideTax(context, params.clientId, body);
    return readDraft(context, await periodOf(context, body.month, params.clientId));
  }),

  route(drafts.placeHours, async (context) => {
    const { body, params } = context;
    await placeHours(context, params.clientId, body);
    return readDraft(context, await periodOf(context, body.month, params.clientId));
  }),

  route(drafts.addLine, async (context) => presentLine(context, await addLine(context, context.body))),

  route(drafts.updateLine, async (context) =>
    presentLine(context, await updateLine(context, context.params.id, context.body)),
  ),

  route(drafts.removeLine, async (context) => {
    await deleteLine(context, context.params.id);
    return REMOVED;
  }),
];
