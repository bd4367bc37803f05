import { audit } from '@shared/api/platform/audit';
import { paginateAll } from '../../db/lists';
import { route } from '../../http/route';
import { listEntries } from './queries';
import { SUBJECTS } from './subjects';

export const routes = [
  route(audit.list, (context) => listEntries(context, context.query)),

  route(audit.subjects, ({ query }) => {
    const subjects = [...SUBJECTS]
      .map(([key, { name }]) => ({ key, name }))
      .toSorted((a, b) => a.name.localeCompare(b.name, 'pt-BR'));
    return paginateAll(subjects, query);
  }),
];
