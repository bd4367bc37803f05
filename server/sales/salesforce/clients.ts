import { isCpf } from '@shared/domain/cnpj';
import { findRecord, insertRecord, updateRecord, type Row } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { findClients, findMerged, loadNamesakes, taxIdOfClient } from './matching';
import type { OrgRecord } from './org';
import type { SalesforceSettings } from './settings';
import { changedSince, hasAny, type Outcome, type Step } from './step';
import { idOf, nameOf, taxIdFields, taxIdOf, textAt } from './values';

interface Account {
  client: { name: string; kind?: 'person'; cnpj?: string; cpf?: string; notes?: string };
  address: Partial<Record<'street' | 'city' | 'state' | 'zip_code', string>>;
}

function identityOf(taxId: string | undefined): Omit<Account['client'], 'name'> {
  return taxId && isCpf(taxId) ? { kind: 'person', cpf: taxId } : { cnpj: taxId };
}

const readAccount = (record: OrgRecord, settings: SalesforceSettings): Account => ({
  client: {
    name: nameOf(record),
    ...identityOf(taxIdOf(record, settings)),
    notes: textAt(record, 'Description', 1024),
  },
  address: changedSince(undefined, {
    street: textAt(record, 'BillingStreet')
      ?.replaceAll(/\s*\n\s*/g, ', ')
      .slice(0, 255),
    city: textAt(record, 'BillingCity'),
    state: textAt(record, 'BillingState', 60),
    zip_code: textAt(record, 'BillingPostalCode', 20),
  }),
});

const newAddress = async (scope: Scope, address: Account['address']): Promise<number | undefined> =>
  hasAny(address) ? (await insertRecord(scope, 'addresses', address)).id : undefined;

/** A client typed here keeps all that it has, and gains only what it lacks. */
async function linkClient(
  scope: Scope,
  { id }: Row<'clients'>,
  account: Account,
  sales_force_id: string,
): Promise<Row<'clients'>> {
  const stored = await updateRecord(scope, 'clients', id, { sales_force_id });
  return updateRecord(scope, 'clients', id, {
    ...(!taxIdOfClient(stored) && identityOf(taxIdOfClient(account.client))),
    notes: stored.notes ?? account.client.notes,
    main_address_id: stored.main_address_id ?? (await newAddress(scope, account.address)),
  });
}

async function updateClient(
  scope: Scope,
  stored: Row<'clients'>,
  account: Account,
  last: Account | undefined,
): Promise<Outcome<Account>['result']> {
  const client = changedSince(last?.client, account.client);
  const address = changedSince(last?.address, account.address);
  if (!hasAny(client, address)) return 'unchanged';
  const current = stored.main_address_id && (await findRecord(scope, 'addresses', stored.main_address_id));
  if (current) await updateRecord(scope, 'addresses', current.id, address);
  const main_address_id = current ? undefined : await newAddress(scope, account.address);
  await updateRecord(scope, 'clients', stored.id, { ...client, main_address_id });
  return 'updated';
}

export const clientStep: Step<Account> = {
  kind: 'clients',
  object: 'Account',
  fields: (settings) => [
    'Description',
    ...['Street', 'City', 'State', 'PostalCode'].map((part) => `Billing${part}`),
    ...taxIdFields(settings),
  ],
  async open(scope, settings, records) {
    const taxIds = records.map((record) => taxIdOf(record, settings));
    const known = await findClients(scope, records.map(idOf), taxIds);
    const merged = await findMerged(scope, records.map(idOf));
    const namesakesOf = await loadNamesakes(scope);

    return async (record, last) => {
      const sales_force_id = idOf(record);
      if (merged.has(sales_force_id)) return { result: 'unchanged' };
      const snapshot = readAccount(record, settings);
      const taxId = taxIdOfClient(snapshot.client);
      const document = snapshot.client.cpf ? 'CPF' : 'CNPJ';
      const unreadable =
        !taxId &&
        taxIdFields(settings)
          .map((field) => textAt(record, field))
          .find(Boolean);
      const notes = unreadable ? [`"${unreadable}" não é um CNPJ nem um CPF válido, e não foi copiado`] : [];
      const stored = known.find((client) => client.sales_force_id === sales_force_id);
      const twin = known.find((client) => client !== stored && taxId && taxIdOfClient(client) === taxId);

      if (stored) {
        if (twin && taxIdOfClient(stored) !== taxId) {
          snapshot.client = { name: snapshot.client.name, notes: snapshot.client.notes };
          notes.push(
            `O ${document} já é do cliente "${twin.name}", e não foi copiado. Se forem o mesmo, una os dois`,
          );
        }
        const result = await updateClient(scope, stored, snapshot, last);
        Object.assign(stored, changedSince(last?.client, snapshot.client));
        return { result, snapshot, notes };
      }
      if (twin?.sales_force_id)
        throw invalid(
          'cnpj',
          `O ${document} já é do cliente "${twin.name}", ligado a outra conta do Salesforce`,
        );
      if (twin) {
        Object.assign(twin, await linkClient(scope, twin, snapshot, sales_force_id));
        return { result: 'updated', snapshot };
      }
      // Removed here, and the same there.
      if (last && !hasAny(changedSince(last.client, snapshot.client))) return { result: 'unchanged' };

      const [namesake, rival] = namesakesOf(snapshot.client.name, taxId).filter(
        ({ id }) => !known.some((client) => client.id === id && client.sales_force_id),
      );
      if (rival)
        throw invalid(
          'name',
          'Há mais de um cliente com este nome. Informe o CNPJ no Salesforce, ou una os clientes repetidos',
        );
      if (namesake) {
        const linked = await linkClient(scope, namesake, snapshot, sales_force_id);
        const listed = known.find(({ id }) => id === linked.id);
        if (listed) Object.assign(listed, linked);
        else known.push(linked);
        return {
          result: 'updated',
          snapshot,
          notes: [...notes, `Ligada pelo nome ao cliente "${linked.name}"`],
        };
      }
      const main_address_id = await newAddress(scope, snapshot.address);
      known.push(
        await insertRecord(scope, 'clients', { ...snapshot.client, sales_force_id, main_address_id }),
      );
      return { result: 'created', snapshot, notes };
    };
  },
};
