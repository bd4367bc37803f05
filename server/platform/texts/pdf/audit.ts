import type { Subjects } from '../../audit/vocabulary';

export const subjects: Subjects = {
  pdf_templates: {
    name: 'Texto de PDF',
    path: 'pdf-templates',
    fields: { slug: 'Slug', description: { label: 'Texto', kind: 'html' } },
  },
};
