// What leads and opportunities have in common: whom they are with, and the next step.
import * as v from 'valibot';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { day, email, flag, form, optional, optionalText, type FieldFault } from '../core/fields';
import { page, pagingFields } from '../core/lists';
import { nullableText } from '../core/replies';

export const PROSPECTS = 'prospects';

export const prospect = v.object({
  company_name: added(PROSPECTS, nullableText),
  contact_name: added(PROSPECTS, nullableText),
  contact_email: added(PROSPECTS, nullableText),
  contact_phone: added(PROSPECTS, nullableText),
  next_step: added(PROSPECTS, nullableText),
  next_step_on: added(PROSPECTS, nullableText),
});
export type Prospect = v.InferOutput<typeof prospect>;

export const prospectFields = {
  company_name: added(PROSPECTS, optionalText()),
  contact_name: added(PROSPECTS, optionalText()),
  contact_email: added(PROSPECTS, optional(email())),
  contact_phone: added(PROSPECTS, optionalText(60)),
  next_step: added(PROSPECTS, optionalText()),
  next_step_on: added(PROSPECTS, optional(day())),
};

/** A step and its date go together. */
export function incompleteStep(step: {
  next_step?: string | null;
  next_step_on?: string | null;
}): FieldFault | null {
  if (Boolean(step.next_step?.trim()) === Boolean(step.next_step_on)) return null;
  return step.next_step_on
    ? { field: 'next_step', message: 'Diga qual é o próximo passo' }
    : { field: 'next_step_on', message: 'Informe a data do próximo passo' };
}

const nextStep = v.object({
  resource: v.picklist(['leads', 'opportunities']),
  record_id: v.number(),
  title: v.string(),
  next_step: v.string(),
  next_step_on: v.string(),
});
export type NextStep = v.InferOutput<typeof nextStep>;

export const nextSteps = endpoint({
  method: 'GET',
  path: 'next-steps',
  summary: "List the caller's next steps in leads and opportunities, the earliest first",
  access: ['leads.show', 'opportunities.show'],
  addition: PROSPECTS,
  query: form({
    ...pagingFields,
    /** Only those of today and before. */
    due: v.optional(flag()),
  }),
  response: page(nextStep),
});
