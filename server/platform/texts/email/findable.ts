import { emailTexts } from '@shared/api/platform/email-texts';
import { matchesSearch } from '@shared/domain/search';
import { declaredText } from '../declarations';
import type { Findable } from '../../search/matching';

export const findable: Findable = {
  kind: 'email.texts',
  calls: emailTexts,
  async find({ db, search }) {
    const rows = await db
      .selectFrom('email_texts')
      .select(['id', 'slug', 'subject as detail'])
      .orderBy('id')
      .execute();
    return rows
      .map(({ id, slug, detail }) => ({ id, title: declaredText('email', slug).name, detail }))
      .filter(({ title, detail }) => matchesSearch(`${title} ${detail}`, search));
  },
};
