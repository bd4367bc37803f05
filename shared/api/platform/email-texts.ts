import * as v from 'valibot';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { form, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { stamps } from '../core/replies';
import { richText } from '../core/rich-text';
import { declaredFields, PREVIEW_CALL } from '../core/texts';

export const emailText = v.object({
  id: v.number(),
  slug: v.string(),
  subject: v.string(),
  body: v.string(),
  ...declaredFields,
  ...stamps,
});
export type EmailText = v.InferOutput<typeof emailText>;

export const emailTextForm = form({
  subject: v.pipe(
    text('Assunto é requerido'),
    v.regex(/^[^\p{Cc}\u2028\u2029]*$/u, 'O assunto deve ter uma só linha'),
  ),
  body: richText('Corpo é requerido'),
});

const { list, show, update } = crud({
  path: 'email-texts',
  noun: 'e-mail texts',
  access: 'email.texts',
  record: emailText,
  form: emailTextForm,
  query: listQuery(['slug', 'subject', 'updated_at', 'id'], {}),
});

export const emailTexts = {
  list,
  show,
  update,
  preview: endpoint({
    ...PREVIEW_CALL,
    path: 'email-texts/:id/preview',
    summary: 'Fill a wording of an e-mail text with example values, without saving it',
    access: ['email.texts.show', 'email.texts.update'],
    body: emailTextForm,
  }),
};
