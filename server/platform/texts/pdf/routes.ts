import { pdfTemplates } from '@shared/api/platform/pdf-templates';
import { findRecord, updateRecord } from '../../../core/records';
import { found } from '../../../core/refusals';
import { route } from '../../../http/route';
import { checkBody } from '../check';
import { declarationOf, listPdfTemplates, presentPdfTemplate } from './queries';

export const routes = [
  route(pdfTemplates.list, (context) => listPdfTemplates(context, context.query)),

  route(pdfTemplates.show, async (context) =>
    presentPdfTemplate(context, found(await findRecord(context, 'pdf_templates', context.params.id))),
  ),

  route(pdfTemplates.update, {
    async prepare(context) {
      const text = await declarationOf(context, context.params.id);
      const { description } = context.body;
      return { description: description && (await checkBody('description', description, text)).source };
    },
    handle: async (context, fields) =>
      presentPdfTemplate(context, await updateRecord(context, 'pdf_templates', context.params.id, fields)),
  }),

  route(pdfTemplates.preview, async (context) => {
    const text = await declarationOf(context, context.params.id);
    return { html: (await checkBody('description', context.body.description, text)).example };
  }),
];
