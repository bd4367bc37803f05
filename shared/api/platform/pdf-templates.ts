import * as v from 'valibot';
import { added } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { form } from '../core/fields';
import { listQuery } from '../core/lists';
import { stamps } from '../core/replies';
import { richText } from '../core/rich-text';
import { declaredFields, PREVIEW_CALL } from '../core/texts';

export const pdfTemplate = v.object({
  id: v.number(),
  slug: added('text-previews', v.string()),
  title: v.string(),
  description: v.string(),
  ...declaredFields,
  ...stamps,
});
export type PdfTemplate = v.InferOutput<typeof pdfTemplate>;

export const pdfTemplateForm = form({ description: richText('Texto é requerido') });

const { list, show, update } = crud({
  path: 'pdf-templates',
  noun: 'PDF texts',
  access: 'pdf.templates',
  record: pdfTemplate,
  form: pdfTemplateForm,
  query: listQuery(['title', 'updated_at', 'id'], {}),
});

export const pdfTemplates = {
  list,
  show,
  update,
  preview: endpoint({
    ...PREVIEW_CALL,
    path: 'pdf-templates/:id/preview',
    summary: 'Fill a wording of a PDF text with example values, without saving it',
    access: ['pdf.templates.show', 'pdf.templates.update'],
    body: pdfTemplateForm,
  }),
};
