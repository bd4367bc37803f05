import { issueLicense } from '../../catalog/licenses/changes';
import { signingKey } from '../../catalog/licenses/keys';
import type { Scope } from '../../core/scope';
import { backThen, daysAgo } from '../kit/helpers';

/** Days until it expires (null when perpetual), items and comments. */
const LICENSES = [
  [-12, 5, 'Avaliação, aguardando a decisão do cliente.'],
  [null, 1500, 'Compra definitiva, para a matriz e as filiais.'],
  [9, 25, 'Renovação em negociação.'],
  [290, 120, null],
  [26, 40, null],
  [null, 10, null],
  [150, 60, 'Ambiente de homologação incluído.'],
  [340, 250, null],
] as const;

export async function fillLicenses(scope: Scope): Promise<void> {
  const key = signingKey(scope.services.keys);
  const modules = await scope.db.selectFrom('product_modules').selectAll().orderBy('id').execute();
  const clients = await scope.db.selectFrom('clients').select('id').orderBy('id').limit(5).execute();
  for (const [index, [daysLeft, max_itens, comments]] of LICENSES.entries()) {
    const [module, client] = [modules[index % modules.length], clients[index % clients.length]];
    if (!module || !client) return;
    const fields = {
      product_id: module.product_id,
      module_id: module.id,
      client_id: client.id,
      expires_at: daysLeft === null ? null : daysAgo(scope, -daysLeft),
      max_itens,
      comments,
    };
    await issueLicense(backThen(scope, 90 - index * 10), fields, key);
  }
}
