// Which client an account of Salesforce is.
import { fold } from '@shared/domain/search';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';

type Client = Row<'clients'>;

export const taxIdOfClient = ({ cnpj, cpf }: Partial<Pick<Client, 'cnpj' | 'cpf'>>): string | undefined =>
  cnpj ?? cpf ?? undefined;

export function findClients({ db }: Scope, ids: string[], taxIds: (string | undefined)[]): Promise<Client[]> {
  const sought = [...new Set(taxIds.map((taxId) => taxId ?? '-'))];
  return db
    .selectFrom('clients')
    .selectAll()
    .where((where) =>
      where.or([where('sales_force_id', 'in', ids), where('cnpj', 'in', sought), where('cpf', 'in', sought)]),
    )
    .orderBy('id')
    .execute();
}

/** The client into which each of these accounts' own was merged. */
export async function findMerged({ db }: Scope, ids: string[]): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('merged_accounts')
    .selectAll()
    .where('sales_force_id', 'in', ids)
    .execute();
  return new Map(rows.map(({ sales_force_id, client_id }) => [sales_force_id, client_id]));
}

/** A name without case, accents, punctuation or legal form. */
const nameKey = (name: string): string =>
  fold(name)
    .replaceAll(/[./]/g, '')
    .replaceAll(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .replace(/( (ltda|limitada|sa|me|epp|eireli))+$/, '') || name;

/** Finds, among the clients linked to no account, those of a name. The same name under another tax id is another branch. */
export async function loadNamesakes({
  db,
}: Scope): Promise<(name: string, taxId: string | undefined) => Client[]> {
  const unlinked = await db.selectFrom('clients').selectAll().where('sales_force_id', 'is', null).execute();
  const byName = Map.groupBy(unlinked, ({ name }) => nameKey(name));
  const byTradingName = Map.groupBy(unlinked, ({ trading_name }) => nameKey(trading_name ?? ''));
  return (name, taxId) =>
    (byName.get(nameKey(name)) ?? byTradingName.get(nameKey(name)) ?? []).filter(
      (client) => !taxId || !taxIdOfClient(client),
    );
}
