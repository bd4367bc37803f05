import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { pdfTemplate, type pdfTemplates, type PdfTemplate } from '@shared/api/platform/pdf-templates';
import { present, presentStamps } from '../../../core/present';
import { findRecord, type Row } from '../../../core/records';
import { found } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { paginate, refine } from '../../../db/lists';
import { declaredText, presentDeclaration, type TextDeclaration } from '../declarations';

export const presentPdfTemplate = ({ zone }: Scope, row: Row<'pdf_templates'>): PdfTemplate =>
  present(pdfTemplate, row, {
    ...presentDeclaration(declaredText('pdf', row.slug)),
    ...presentStamps(row, zone),
  });

export const declarationOf = async (scope: Scope, id: number): Promise<TextDeclaration> =>
  declaredText('pdf', found(await findRecord(scope, 'pdf_templates', id)).slug);

export function listPdfTemplates(
  scope: Scope,
  query: Query<typeof pdfTemplates.list>,
): Promise<Page<PdfTemplate>> {
  const rows = refine(scope.db.selectFrom('pdf_templates').selectAll(), query, {
    search: ['title'],
    sorts: { title: { text: 'title' }, updated_at: 'updated_at', id: 'id' },
    defaultSort: { key: 'title', direction: 'asc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentPdfTemplate(scope, row)));
}
