// Who an opportunity of Salesforce belongs to here: its client, and its owner.
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { findClients, findMerged, taxIdOfClient } from './matching';
import type { OrgRecord } from './org';
import type { SalesforceSettings } from './settings';
import { taxIdFields, taxIdOf, textAt } from './values';

interface Parties {
  client_id?: number;
  user_id?: number;
  manager_id?: number;
}

export const partyFields = (settings: SalesforceSettings): string[] => [
  'AccountId',
  'Owner.Email',
  ...taxIdFields(settings, 'Account.'),
];

export async function findParties(
  scope: Scope,
  settings: SalesforceSettings,
  records: OrgRecord[],
): Promise<(record: OrgRecord) => Parties> {
  const accountOf = (record: OrgRecord): string => textAt(record, 'AccountId') ?? '';
  const emailOf = (record: OrgRecord): string => textAt(record, 'Owner.Email')?.toLowerCase() ?? '';
  const documentOf = (record: OrgRecord): string | undefined => taxIdOf(record, settings, 'Account.');
  const clients = await findClients(scope, records.map(accountOf), records.map(documentOf));
  const merged = await findMerged(scope, records.map(accountOf));
  const owners = await scope.db
    .selectFrom('users')
    .leftJoin('account_managers as managers', 'managers.user_id', 'users.id')
    .select(['users.id', 'users.email', 'managers.id as manager_id', 'managers.client_id'])
    .where('users.email', 'in', records.map(emailOf))
    .where('users.client_id', 'is', null)
    .orderBy('managers.id')
    .execute();

  return (record) => {
    const account = accountOf(record);
    // A second account with the same CNPJ has no client of its own.
    const clientId =
      clients.find(({ sales_force_id }) => sales_force_id === account)?.id ??
      merged.get(account) ??
      clients.find((client) => documentOf(record) && taxIdOfClient(client) === documentOf(record))?.id;
    if (account && !clientId)
      throw invalid('client_id', 'A conta desta oportunidade não está entre os clientes');
    const roles = owners.filter(({ email }) => email === emailOf(record));
    const manager =
      roles.find(({ client_id }) => client_id === clientId) ??
      roles.find(({ client_id }) => client_id === null);
    return { client_id: clientId, user_id: roles[0]?.id, manager_id: manager?.manager_id ?? undefined };
  };
}
