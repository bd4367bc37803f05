import type { KeyObject } from 'node:crypto';
import type { Body } from '@shared/api/core/endpoint';
import type { licenses } from '@shared/api/catalog/licenses';
import { EXPIRY_IN_THE_PAST } from '@shared/domain/license';
import { dayOf, periodEnd, toIso } from '@shared/domain/time';
import { findRecord, insertRecord, missingReference } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { signLicense } from './license-text';

/** Signs the text once and stores it, so that renaming a client or a product never changes a license. */
export async function issueLicense(
  scope: Scope,
  fields: Body<typeof licenses.create>,
  key: KeyObject,
): Promise<number> {
  const { db, now, zone } = scope;
  const { expires_at } = fields;
  if (expires_at && expires_at < dayOf(now, zone)) throw invalid('expires_at', EXPIRY_IN_THE_PAST);

  const product = await findRecord(scope, 'products', fields.product_id);
  if (!product) throw missingReference('product_id');
  const modules = db.selectFrom('product_modules').selectAll().where('id', '=', fields.module_id);
  const module = await modules.forNoKeyUpdate().executeTakeFirst();
  if (!module) throw missingReference('module_id');
  if (module.product_id !== product.id)
    throw invalid('module_id', 'Este módulo não pertence ao produto escolhido');
  const client = await findRecord(scope, 'clients', fields.client_id);
  if (!client) throw missingReference('client_id');

  const { id, max_itens, comments } = await insertRecord(scope, 'licenses', fields);
  const terms = {
    id,
    product_id: product.id,
    product: product.name,
    module_id: module.id,
    module: module.name,
    client_id: client.id,
    client: client.name,
    client_cnpj: client.cnpj,
    max_itens,
    comments,
    issued_at: toIso(now),
    expires_at,
    valid_until: expires_at && toIso(periodEnd(expires_at, zone) - 1),
  };
  await db
    .insertInto('license_texts')
    .values({ license_id: id, content: signLicense(terms, key) })
    .execute();
  return id;
}
