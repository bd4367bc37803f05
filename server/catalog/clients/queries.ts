import { clients, type Client } from '@shared/api/catalog/clients';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { present, presentStamps } from '../../core/present';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { paginate, presentBatches, refine } from '../../db/lists';
import type { ExportScope } from '../../http/route';
import { loadAddresses } from '../../platform/addresses/queries';

type ClientQuery = Query<typeof clients.list>;

async function presentClients(scope: Scope, rows: Row<'clients'>[]): Promise<Client[]> {
  const addressOf = await loadAddresses(scope, rows);
  return rows.map((row) =>
    present(clients.show.response, row, {
      address: addressOf(row),
      ...presentStamps(row, scope.zone),
    }),
  );
}

export async function readClient(scope: Scope, id: number): Promise<Client> {
  const [client] = await presentClients(scope, [found(await findRecord(scope, 'clients', id))]);
  return found(client);
}

const matchingClients = ({ db }: Scope, query: ClientQuery) =>
  refine(db.selectFrom('clients').selectAll(), query, {
    search: ['name', 'trading_name', { unmasked: 'cnpj' }, { unmasked: 'cpf' }],
    pickerSearch: ['name', 'trading_name'],
    filters: { active: query.active },
    sorts: {
      name: { text: 'name' },
      trading_name: { text: 'trading_name' },
      cnpj: 'cnpj',
      active: 'active',
      created_at: 'created_at',
      id: 'id',
    },
    defaultSort: { key: 'name', direction: 'asc' },
  });

export const listClients = (scope: Scope, query: ClientQuery): Promise<Page<Client>> =>
  paginate(matchingClients(scope, query), query, (rows) => presentClients(scope, rows));

export const allClients = (scope: ExportScope, query: ClientQuery): AsyncIterable<Client[]> =>
  presentBatches(scope.stream(matchingClients(scope, query)), (rows) => presentClients(scope, rows));
