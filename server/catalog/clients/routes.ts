import { clients, missingTaxId } from '@shared/api/catalog/clients';
import { REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, lockRecord, updateRecord } from '../../core/records';
import { invalid } from '../../core/refusals';
import { sheetFile } from '../../platform/exports/sheet-file';
import { route } from '../../http/route';
import { assertAddressAccess, releaseAddress } from '../../platform/addresses/access';
import { mergeClients, previewMerge } from './merge';
import { allClients, listClients, readClient } from './queries';
import { CLIENT_COLUMNS } from './sheet';

export const routes = [
  route(clients.list, {
    handle: (context) => listClients(context, context.query),
    export: (context, format) =>
      sheetFile(format, {
        title: 'Clientes',
        columns: CLIENT_COLUMNS,
        batches: allClients(context, context.query),
      }),
  }),

  route(clients.show, (context) => readClient(context, context.params.id)),

  route(clients.create, async (context) => {
    await assertAddressAccess(context, context.body.main_address_id, 'show');
    const { id } = await insertRecord(context, 'clients', context.body);
    return readClient(context, id);
  }),

  route(clients.update, async (context) => {
    const before = await lockRecord(context, 'clients', context.params.id);
    await assertAddressAccess(context, context.body.main_address_id, 'show');
    const fault = missingTaxId(await updateRecord(context, 'clients', before.id, context.body));
    // A synchronised or imported client may have no tax id, and must stay editable.
    if (fault && !missingTaxId(before)) throw invalid(fault.field, fault.message);
    return readClient(context, before.id);
  }),

  route(clients.previewMerge, (context) => previewMerge(context, context.params.id, context.query.into_id)),

  route(clients.merge, async (context) => {
    await mergeClients(context, context.params.id, context.body.into_id);
    return readClient(context, context.body.into_id);
  }),

  route(clients.remove, async (context) => {
    const client = await deleteRecord(context, 'clients', context.params.id);
    await releaseAddress(context, client.main_address_id);
    return REMOVED;
  }),
];
