// What the board and the sales cards of the dashboard read, beyond the specification's calls.
import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form } from '../core/fields';
import { page, pagingFields } from '../core/lists';
import { reference } from '../core/replies';
import { opportunities, opportunity } from './opportunities';

export const EXPIRY_WARNING_DAYS = 30;

const card = v.object({
  ...v.pick(opportunity, ['id', 'code', 'title', 'notes', 'current_status_id', 'expected_date', 'amounts'])
    .entries,
  ...v.pick(opportunity, ['company_name', 'next_step', 'next_step_on']).entries,
  client: v.nullable(reference),
});
export type BoardCard = v.InferOutput<typeof card>;

const expiringMapping = v.object({
  id: v.number(),
  code: v.string(),
  expires_at: v.string(),
  provider: reference,
  opportunity: reference,
});
export type ExpiringMapping = v.InferOutput<typeof expiringMapping>;

export const board = {
  cards: endpoint({
    method: 'GET',
    path: 'opportunity/board/cards',
    summary: 'List opportunities with only what a card shows, the last changed first',
    access: 'opportunities.index',
    addition: 'board',
    query: opportunities.board.query,
    response: page(card),
  }),
  expiringMappings: endpoint({
    method: 'GET',
    path: 'opportunity/mappings/expiring',
    summary: `List the mappings of open opportunities that expire within ${EXPIRY_WARNING_DAYS} days, soonest first`,
    access: 'opportunities.show',
    addition: 'board',
    query: form(pagingFields),
    response: page(expiringMapping),
  }),
};
