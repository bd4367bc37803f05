import { providers } from '@shared/api/catalog/providers';
import { REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, updateRecord } from '../../core/records';
import { route } from '../../http/route';
import { assertAddressAccess, releaseAddress } from '../../platform/addresses/access';
import { listProviders, readProvider } from './queries';

export const routes = [
  route(providers.list, (context) => listProviders(context, context.query)),

  route(providers.show, (context) => readProvider(context, context.params.id)),

  route(providers.create, async (context) => {
    await assertAddressAccess(context, context.body.main_address_id, 'show');
    const { id } = await insertRecord(context, 'providers', context.body);
    return readProvider(context, id);
  }),

  route(providers.update, async (context) => {
    await assertAddressAccess(context, context.body.main_address_id, 'show');
    const { id } = await updateRecord(context, 'providers', context.params.id, context.body);
    return readProvider(context, id);
  }),

  route(providers.remove, async (context) => {
    const provider = await deleteRecord(context, 'providers', context.params.id);
    await releaseAddress(context, provider.main_address_id);
    return REMOVED;
  }),
];
