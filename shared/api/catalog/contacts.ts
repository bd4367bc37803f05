import * as v from 'valibot';
import { added, BASELINE } from '../core/additions';
import { crud } from '../core/crud';
import { form, optionalId, optionalText, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { nullableNumber, nullableText, reference, stamps } from '../core/replies';

const contact = v.object({
  id: v.number(),
  display_name: v.string(),
  email: v.string(),
  phone_main: nullableText,
  phone_mobile: nullableText,
  notes: nullableText,
  client_id: added(BASELINE, nullableNumber),
  client: added(BASELINE, v.nullable(reference)),
  ...stamps,
});
export type Contact = v.InferOutput<typeof contact>;

export const contactForm = form({
  display_name: text('Nome é requerido'),
  /** Any text: its format is not checked. */
  email: text('E-mail é requerido'),
  phone_main: optionalText(60),
  phone_mobile: optionalText(60),
  notes: optionalText(10_000),
  client_id: added(BASELINE, optionalId()),
});

export const contacts = crud({
  path: 'contacts',
  noun: 'contacts',
  access: 'contacts',
  record: contact,
  form: contactForm,
  query: listQuery(['display_name', 'email', 'client', 'id'], { client_id: added(BASELINE, optionalId()) }),
});
