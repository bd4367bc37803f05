import { addresses } from '@shared/api/platform/addresses';
import { REMOVED } from '../../core/present';
import { deleteRecord, findRecord, insertRecord, updateRecord } from '../../core/records';
import { found } from '../../core/refusals';
import { route } from '../../http/route';
import { assertAddressAccess } from './access';
import { listAddresses, presentAddress } from './queries';

export const routes = [
  route(addresses.list, (context) => listAddresses(context, context.query)),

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
