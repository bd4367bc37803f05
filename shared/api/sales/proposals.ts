import * as v from 'valibot';
import { added, BASELINE } from '../core/additions';
import { currency } from '../core/commercial';
import { parts } from '../core/crud';
import { cents, day, flag, form, optionalText, text } from '../core/fields';
import { bit, nullableText } from '../core/replies';
import { storedFile } from '../platform/files';

const proposal = v.object({
  id: v.number(),
  opportunity_id: v.number(),
  name: v.string(),
  currency,
  date: v.string(),
  amount: v.number(),
  preferential: bit,
  /** It holds the CRM's amount, which does not count while a real proposal is preferential. */
  superseded: added('sales-in-step', v.boolean()),
  file_url: nullableText,
  file: added(BASELINE, v.nullable(storedFile)),
});
export type Proposal = v.InferOutput<typeof proposal>;

export const proposalForm = form({
  name: text('Descrição é requerido'),
  currency: v.optional(currency),
  date: day('Data é requerida'),
  amount: cents('Preço é requerido'),
  preferential: v.optional(flag()),
  /** The URL of an uploaded file. */
  file_url: optionalText(2000),
});

export const proposals = parts({
  path: 'opportunity/:opportunityId/itens',
  noun: "opportunity's proposals",
  of: 'opportunities',
  record: proposal,
  form: proposalForm,
});
