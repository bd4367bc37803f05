// The NFS-e is issued elsewhere. An invoice gives what to type there, and records the note that came of it.
import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form, optional, text } from '../core/fields';
import { nullableText } from '../core/replies';

/** The national codes that services companies use most. Any other may be typed. */
export const SERVICE_CODES = {
  '010701': 'Suporte',
  '010601': 'Consultoria',
  '010101': 'Desenvolvimento',
} as const;

export const nfseForm = form({
  number: text('Número da nota é requerido', 60),
  /** Offered again on the client's next invoices. */
  service_code: optional(
    v.pipe(
      text(),
      v.transform((code) => code.replaceAll(/[\s.-]/g, '')),
      v.regex(/^\d{6}$/, 'Use os 6 dígitos do código nacional, como 010701'),
    ),
  ),
});

const field = v.object({
  name: v.string(),
  label: v.string(),
  /** As the issuer takes it. Null when we lack it. */
  value: nullableText,
  /** With no value, what to do about it. */
  hint: nullableText,
});
export type NfseField = v.InferOutput<typeof field>;

/** Both sides are worded for showing. */
const difference = v.object({ label: v.string(), invoice: v.string(), note: v.string() });
export type NfseDifference = v.InferOutput<typeof difference>;

const nfseSheet = v.object({
  /** In the issuer's order. */
  fields: v.array(field),
  note: v.nullable(
    v.object({
      number: v.string(),
      access_key: nullableText,
      service_code: nullableText,
      /** Downloads the XML. Null when only the number was typed, and nothing was compared. */
      xml_url: nullableText,
      differences: v.array(difference),
    }),
  ),
});
export type NfseSheet = v.InferOutput<typeof nfseSheet>;

const common = { path: 'invoices/:id/nfse', addition: 'billing', response: nfseSheet } as const;

export const nfse = {
  show: endpoint({
    ...common,
    method: 'GET',
    summary: "Read the fields to copy into the NFS-e issuer, and the invoice's note",
    access: 'billing.show',
  }),
  save: endpoint({
    ...common,
    method: 'PUT',
    summary: "Record the note's number",
    access: 'billing.issue',
    body: nfseForm,
  }),
  upload: endpoint({
    ...common,
    method: 'POST',
    summary: "Record the note from its XML, and compare its client and amounts with the invoice's",
    access: 'billing.issue',
    upload: true,
  }),
  remove: endpoint({
    ...common,
    method: 'DELETE',
    summary: 'Take the note off the invoice',
    access: 'billing.issue',
  }),
};
