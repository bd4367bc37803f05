import { roles } from '@shared/api/roles';
import { paginate, refine } from '../../db/lists';
import { route } from '../../http/route';

export const routes = [
  route(roles.list, ({ db, query }) => {
    const rows = refine(db.selectFrom('roles').selectAll(), query, {
      search: ['name'],
      sorts: { name: { text: 'name' }, id: 'id' },
      defaultSort: { key: 'id', direction: 'asc' },
    });
    return paginate(rows, query, (page) => page.map(({ id, name, slug }) => ({ id, name, slug })));
  }),
];
