import { findRecord, insertRecord, updateRecord, type Row } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { OrgRecord } from './org';
import type { SalesforceSettings } from './settings';
import { changedSince, hasAny, type Outcome, type Step } from './step';
import { cnpjAt, idOf, nameOf, textAt } from './values';

interface Account {
  client: { name: string; cnpj?: string; notes?: string };
  address: Partial<Record<'street' | 'city' | 'state' | 'zip_code', string>>;
}

const cnpjOf = (record: OrgRecord, { cnpj_field }: SalesforceSettings): string | undefined =>
  cnpj_field ? cnpjAt(record, cnpj_field) : undefined;

const readAccount = (record: OrgRecord, settings: SalesforceSettings): Account => ({
  client: {
    name: nameOf(record),
    cnpj: cnpjOf(record, settings),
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

export const findClients = (
  { db }: Scope,
  ids: string[],
  cnpjs: (string | undefined)[],
): Promise<Row<'clients'>[]> =>
  db
    .selectFrom('clients')
    .selectAll()
    .where((where) =>
      where.or([
        where('sales_force_id', 'in', ids),
        where('cnpj', 'in', [...new Set(cnpjs.map((cnpj) => cnpj ?? '-'))]),
      ]),
    )
    .orderBy('id')
    .execute();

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
  fields: ({ cnpj_field }) => [
    'Description',
    ...['Street', 'City', 'State', 'PostalCode'].map((part) => `Billing${part}`),
    ...(cnpj_field ? [cnpj_field] : []),
  ],
  async open(scope, settings, records) {
    const cnpjs = records.map((record) => cnpjOf(record, settings));
    const known = await findClients(scope, records.map(idOf), cnpjs);

    return async (record, last) => {
      const sales_force_id = idOf(record);
      const snapshot = readAccount(record, settings);
      const { cnpj } = snapshot.client;
      const unreadable = !cnpj && settings.cnpj_field && textAt(record, settings.cnpj_field);
      const notes = unreadable ? [`O CNPJ "${unreadable}" é inválido, e não foi copiado`] : [];
      const stored = known.find((client) => client.sales_force_id === sales_force_id);
      const twin = known.find((client) => client !== stored && client.cnpj === cnpj);

      if (stored) {
        if (twin && stored.cnpj !== cnpj) {
          snapshot.client.cnpj = undefined;
          notes.push(`O CNPJ já é do cliente "${twin.name}", e não foi copiado`);
        }
        const result = await updateClient(scope, stored, snapshot, last);
        stored.cnpj = changedSince(last?.client, snapshot.client).cnpj ?? stored.cnpj;
        return { result, snapshot, notes };
      }
      if (twin?.sales_force_id)
        throw invalid('cnpj', `O CNPJ já é do cliente "${twin.name}", ligado a outra conta do Salesforce`);
      if (twin) {
        Object.assign(twin, await linkClient(scope, twin, snapshot, sales_force_id));
        return { result: 'updated', snapshot };
      }
      // Removed here, and the same there.
      if (last && !hasAny(changedSince(last.client, snapshot.client))) return { result: 'unchanged' };
      const main_address_id = await newAddress(scope, snapshot.address);
      known.push(
        await insertRecord(scope, 'clients', { ...snapshot.client, sales_force_id, main_address_id }),
      );
      return { result: 'created', snapshot, notes };
    };
  },
};
