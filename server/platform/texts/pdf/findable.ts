import { pdfTemplates } from '@shared/api/platform/pdf-templates';
import { matchesSearch } from '@shared/domain/search';
import { declaredText } from '../declarations';
import type { Findable } from '../../search/matching';

export const findable: Findable = {
  kind: 'pdf.templates',
  calls: pdfTemplates,
  async find({ db, search }) {
    const rows = await db
      .selectFrom('pdf_templates')
      .select(['id', 'slug', 'title as detail'])
      .orderBy('id')
      .execute();
    return rows
      .map(({ id, slug, detail }) => ({ id, title: declaredText('pdf', slug).name, detail }))
      .filter(({ title, detail }) => matchesSearch(`${title} ${detail}`, search));
  },
};
