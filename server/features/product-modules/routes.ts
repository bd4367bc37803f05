import { productModuleForm, productModules } from '@shared/api/product-modules';
import * as v from 'valibot';
import { cleanHtml } from '../../core/html';
import { REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, lockRecord, updateRecord } from '../../core/records';
import { invalid, parseOrRefuse } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { route } from '../../http/route';
import { listModules, readModule } from './queries';

const descriptionForm = v.pick(productModuleForm, ['description']);

/** Validated again, since cleaning may leave nothing. */
const cleanDescription = async (html: string): Promise<string> =>
  parseOrRefuse(descriptionForm, { description: await cleanHtml(html) }).description;

async function refuseMoveIfLicensed(scope: Scope, id: number, productId: number): Promise<void> {
  const { product_id } = await lockRecord(scope, 'product_modules', id);
  if (product_id === productId) return;
  const licenses = scope.db.selectFrom('licenses').select('id').where('module_id', '=', id).limit(1);
  if (await licenses.executeTakeFirst())
    throw invalid('product_id', 'Este módulo tem licenças emitidas e não pode mudar de produto');
}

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
