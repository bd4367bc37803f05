// What undoing would remove today, which other imports change: they keep some records, and leave others to this one.
import type { Figures } from '@shared/api/core/saving';
import type { Removals } from '@shared/api/imports/imports';
import { formatCount } from '@shared/domain/counts';
import { assertConfirmed } from '../../core/confirmed';
import type { Scope } from '../../core/scope';
import { countRows } from '../../db/lists';
import { rehearse } from '../../db/savepoint';
import { passOnActivities, passOnRecords } from './heirs';

const LABELS: Record<keyof Removals, string> = {
  activities: 'Atividades',
  tickets: 'Tickets',
  transactions: 'Transações',
  contract_prices: 'Preços',
  contracts: 'Contratos',
  contacts: 'Contatos',
  projects: 'Projetos',
  clients: 'Clientes',
  users: 'Usuários',
};

export function countRemovals(scope: Scope, importId: number): Promise<Removals> {
  const { db } = scope;
  async function left(table: Exclude<keyof Removals, 'activities'>): Promise<number> {
    await passOnRecords(scope, importId, table);
    return countRows(
      db.selectFrom('import_records').where('import_id', '=', importId).where('table_name', '=', table),
    );
  }
  return rehearse(db, async () => {
    await passOnActivities(scope, importId);
    return {
      activities: await countRows(db.selectFrom('activities').where('import_id', '=', importId)),
      tickets: await left('tickets'),
      transactions: await left('transactions'),
      contract_prices: await left('contract_prices'),
      contracts: await left('contracts'),
      contacts: await left('contacts'),
      projects: await left('projects'),
      users: await left('users'),
      clients: await left('clients'),
    };
  });
}

export async function assertRemovals(
  scope: Scope,
  importId: number,
  confirmed: Figures | undefined,
): Promise<void> {
  if (!confirmed) return;
  const removals = Object.entries(await countRemovals(scope, importId)) as [keyof Removals, number][];
  assertConfirmed(
    confirmed,
    removals.map(([name, value]) => ({ name, label: LABELS[name], value, format: formatCount })),
  );
}
