import { projects } from '@shared/api/work/projects';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'projects',
  calls: projects,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db
        .selectFrom('projects')
        .leftJoin('clients', 'clients.id', 'projects.client_id')
        .select(['projects.id', 'projects.name as title', 'clients.name as detail']),
      ['projects.name', 'projects.code', 'clients.name'],
    ),
};
