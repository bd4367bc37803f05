import { productModules } from '@shared/api/catalog/product-modules';
import { REMOVED } from '../../../core/present';
import { deleteRecord, insertRecord, updateRecord } from '../../../core/records';
import { route } from '../../../http/route';
import { cleanDescription, refuseMoveIfLicensed } from './changes';
import { listModules, readModule } from './queries';

export const routes = [
  route(productModules.list, (context) => listModules(context, context.query)),

  route(productModules.show, (context) => readModule(context, context.params.id)),

  route(productModules.create, {
    prepare: ({ body }) => cleanDescription(body.description),
    handle: async (context, description) => {
      const { id } = await insertRecord(context, 'product_modules', { ...context.body, description });
      return readModule(context, id);
    },
  }),

  route(productModules.update, {
    prepare: async ({ body }) => body.description && cleanDescription(body.description),
    handle: async (context, description) => {
      const { params, body } = context;
      if (body.product_id) await refuseMoveIfLicensed(context, params.id, body.product_id);
      await updateRecord(context, 'product_modules', params.id, { ...body, description });
      return readModule(context, params.id);
    },
  }),

  route(productModules.remove, async (context) => {
    await deleteRecord(context, 'product_modules', context.params.id);
    return REMOVED;
  }),
];
