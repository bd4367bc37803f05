import type { Subjects } from '../../audit/vocabulary';

export const subjects: Subjects = {
  email_texts: {
    name: 'Texto de e-mail',
    path: 'email-texts',
    fields: { slug: 'Slug', subject: 'Assunto', body: { label: 'Corpo', kind: 'html' } },
  },
};
