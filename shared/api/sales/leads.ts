import * as v from 'valibot';
import { added } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { form, id, optionalId, optionalText, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { lookupEndpoint } from '../core/lookup-endpoint';
import { lookup, nullableNumber, nullableText, stamps } from '../core/replies';
import { opportunity } from './opportunities';
import { prospect, prospectFields } from './prospects';

const lead = v.object({
  id: v.number(),
  title: v.string(),
  notes: nullableText,
  status_id: v.number(),
  status: lookup,
  opportunity_id: added('conversions', nullableNumber),
  ...prospect.entries,
  ...stamps,
});
export type Lead = v.InferOutput<typeof lead>;

export const leadForm = form({
  title: text('Título é requerido'),
  notes: optionalText(10_000),
  status_id: id('Status é requerido'),
  ...prospectFields,
});

export const leads = {
  ...crud({
    path: 'leads',
    noun: 'leads',
    access: 'leads',
    record: lead,
    form: leadForm,
    query: listQuery(['id', 'title', 'status', 'created_at', 'next_step_on'], { status_id: optionalId() }),
  }),
  statuses: lookupEndpoint('lead/status', 'lead statuses', lookup),
  convert: endpoint({
    method: 'POST',
    path: 'leads/:id/opportunity',
    summary: 'Make an opportunity from a lead, or read the one that it already became',
    access: 'opportunities.store',
    addition: 'conversions',
    response: opportunity,
    status: 201,
  }),
};
