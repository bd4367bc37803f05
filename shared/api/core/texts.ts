// What the e-mail texts and the PDF texts have in common.
import * as v from 'valibot';
import { added } from './additions';

const placeholder = v.object({ name: v.string(), label: v.string(), example: v.string() });
export type TextPlaceholder = v.InferOutput<typeof placeholder>;

/** The fields that come from the text's declaration. */
export const declaredFields = {
  name: added('text-previews', v.string()),
  placeholders: added('text-previews', v.array(placeholder)),
};

export const textPreview = v.object({ subject: v.optional(v.string()), html: v.string() });
export type TextPreview = v.InferOutput<typeof textPreview>;

export const PREVIEW_CALL = {
  method: 'POST',
  writes: false,
  addition: 'text-previews',
  response: textPreview,
} as const;
