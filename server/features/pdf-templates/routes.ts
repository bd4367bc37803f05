import { pdfTemplates, type PdfTemplate } from '@shared/api/pdf-templates';
import { presentStamps } from '../../core/present';
import { findRecord, updateRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { paginate, refine } from '../../db/lists';
import { route } from '../../http/route';
import { checkBody } from '../../texts/check';
import { declaredText, presentDeclaration, type TextDeclaration } from '../../texts/declarations';

const present = ({ zone }: Scope, row: Row<'pdf_templates'>): PdfTemplate => ({
  id: row.id,
  slug: row.slug,
  title: row.title,
  description: row.description,
  ...presentDeclaration(declaredText('pdf', row.slug)),
  ...presentStamps(row, zone),
});

const declarationOf = async (scope: Scope, id: number): Promise<TextDeclaration> =>
  declaredText('pdf', found(await findRecord(scope, 'pdf_templates', id)).slug);

export const routes = [
  route(pdfTemplates.list, (context) => {
    const rows = refine(context.db.selectFrom('pdf_templates').selectAll(), context.query, {
      search: ['title'],
      sorts: { title: { text: 'title' }, updated_at: 'updated_at', id: 'id' },
      defaultSort: { key: 'title', direction: 'asc' },
    });
    return paginate(rows, context.query, (page) => page.map((row) => present(context, row)));
  }),

  route(pdfTemplates.show, async (context) =>
    present(context, found(await findRecord(context, 'pdf_templates', context.params.id))),
  ),

  route(pdfTemplates.update, {
    async prepare(context) {
      const text = await declarationOf(context, context.params.id);
      const { description } = context.body;
      return { description: description && (await checkBody('description', description, text)).source };
    },
    handle: async (context, fields) =>
      present(context, await updateRecord(context, 'pdf_templates', context.params.id, fields)),
  }),

  route(pdfTemplates.preview, async (context) => {
    const text = await declarationOf(context, context.params.id);
    return { html: (await checkBody('description', context.body.description, text)).example };
  }),
];
