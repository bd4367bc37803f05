import * as v from 'valibot';
import { productModuleForm } from '@shared/api/catalog/product-modules';
import { cleanHtml } from '../../../core/html';
import { lockRecord } from '../../../core/records';
import { invalid, parseOrRefuse } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';

const descriptionForm = v.pick(productModuleForm, ['description']);

/** Validated again, since cleaning may leave nothing. */
export const cleanDescription = async (html: string): Promise<string> =>
  parseOrRefuse(descriptionForm, { description: await cleanHtml(html) }).description;

export async function refuseMoveIfLicensed(scope: Scope, id: number, productId: number): Promise<void> {
  const { product_id } = await lockRecord(scope, 'product_modules', id);
  if (product_id === productId) return;
  const licenses = scope.db.selectFrom('licenses').select('id').where('module_id', '=', id).limit(1);
  if (await licenses.executeTakeFirst())
    throw invalid('product_id', 'Este módulo tem licenças emitidas e não pode mudar de produto');
}
