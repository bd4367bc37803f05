import { addresses } from '@shared/api/addresses';
import { REMOVED } from '../../core/present';
import { deleteRecord, findRecord, insertRecord, updateRecord } from '../../core/records';
import { found } from '../../core/refusals';
import { paginate, refine } from '../../db/lists';
import { route } from '../../http/route';
import { assertAddressAccess, reachableAddresses } from './access';
import { presentAddress } from './queries';

export const routes = [
  route(addresses.list, (context) => {
    const reachable = context.db
      .selectFrom('addresses')
      .selectAll()
      .where(reachableAddresses(context, 'show'));
    const rows = refine(reachable, context.query, {
      search: ['street', 'neighborhood', 'city', 'zip_code'],
      sorts: { city: { text: 'city' }, street: { text: 'street' }, id: 'id' },
      defaultSort: { key: 'id', direction: 'asc' },
    });
    return paginate(rows, context.query, (page) => page.map(presentAddress));
  }),

  route(addresses.show, async (context) => {
    await assertAddressAccess(context, context.params.id, 'show');
    return presentAddress(found(await findRecord(context, 'addresses', context.params.id)));
  }),

  route(addresses.create, async (context) =>
    presentAddress(await insertRecord(context, 'addresses', context.body)),
  ),

  route(addresses.update, async (context) => {
    await assertAddressAccess(context, context.params.id, 'update');
    return presentAddress(await updateRecord(context, 'addresses', context.params.id, context.body));
  }),

  route(addresses.remove, async (context) => {
    await assertAddressAccess(context, context.params.id, 'update');
    await deleteRecord(context, 'addresses', context.params.id);
    return REMOVED;
  }),
];
