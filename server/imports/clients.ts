import { addressForm } from '@shared/api/platform/addresses';
import { clientForm, formatTaxId } from '@shared/api/catalog/clients';
import { validate } from '@shared/api/core/validate';
import { insertRecord, type NewRecord } from '../core/records';
import type { Scope } from '../core/scope';
import { updateRefusal } from './planning/access';
import { ambiguousClient, createDoubts, type NamedClient } from './planning/client-names';
import { compare, reportFilling } from './planning/filling';
import { emptyOutcome } from './planning/outcome';
import {
  digest,
  eachInTurns,
  nameKey,
  SAMPLE_ROWS,
  stageRows,
  type Publishing,
  type Stager,
} from './planning/plan';
import { reasonOf } from './planning/reasons';
import type { ClientRow } from './reading';

type ClientFields = NewRecord<'clients'>;
type AddressFields = NewRecord<'addresses'>;

interface Staged {
  line: number;
  client: ClientFields;
  address: AddressFields;
  hasSpareCpf: boolean;
}

/** A stored client or a new one, as the rows so far have left it. */
interface Known extends NamedClient {
  client: ClientFields;
  address: AddressFields;
  /** What a stored one gains, and from which row. */
  gains?: { key: number; client: Partial<ClientFields>; address: AddressFields };
}

function stageClient(row: ClientRow, line: number): Staged | string {
  const client = validate(clientForm, { ...row, active: row.active ?? undefined });
  if (!client.ok) return reasonOf('clients', client.errors);
  const address = validate(addressForm, row);
  if (!address.ok) return reasonOf('clients', address.errors);
  return { line, client: client.value, address: address.value, hasSpareCpf: row.spare_cpf !== null };
}

async function loadKnown({ db }: Scope, hold: boolean): Promise<Known[]> {
  const clients = await db
    .selectFrom('clients')
    .selectAll()
    .orderBy('id')
    .$if(hold, (query) => query.forNoKeyUpdate())
    .execute();
  const addresses = await db
    .selectFrom('addresses')
    .selectAll()
    .where('id', 'in', db.selectFrom('clients').select('main_address_id'))
    .execute();
  const byId = new Map(addresses.map((address) => [address.id, address]));
  return clients.map((client) => ({
    id: client.id,
    name: client.name,
    rows: 0,
    taxId: client.cnpj ?? client.cpf,
    client,
    address: { ...byId.get(client.main_address_id ?? 0) },
  }));
}

/** The tax id tells clients apart, as it does a company's branches. Where either lacks one, the name does. */
function createRegister(): { add: (known: Known) => void; matches: (client: ClientFields) => Known[] } {
  const byTaxId = new Map<string, Known>();
  const byName = new Map<string, Record<'all' | 'withoutId', Set<Known>>>();
  const named = (name: string | null | undefined, among: 'all' | 'withoutId'): Known[] => [
    ...(byName.get(nameKey(name))?.[among] ?? []),
  ];
  return {
    add(known) {
      const namesakes = byName.get(nameKey(known.name)) ?? {
        all: new Set<Known>(),
        withoutId: new Set<Known>(),
      };
      byName.set(nameKey(known.name), namesakes);
      namesakes.all.add(known);
      namesakes.withoutId[known.taxId ? 'delete' : 'add'](known);
      if (known.taxId && !byTaxId.has(known.taxId)) byTaxId.set(known.taxId, known);
    },
    matches({ name, trading_name, cnpj, cpf }) {
      const taxId = cnpj ?? cpf;
      const identified = byTaxId.get(taxId ?? '');
      if (identified) return [identified];
      const namesakes = named(name, taxId ? 'withoutId' : 'all');
      // Hours name a client as people call it, which is often its trading name.
      return namesakes.length > 0 ? namesakes : named(trading_name, 'withoutId').filter(({ id }) => id);
    },
  };
}

function gapsOf(
  known: Known,
  row: Staged,
): { client: Partial<ClientFields>; address: AddressFields; differing: string[] } {
  const [client, address] = [compare(known.client, row.client), compare(known.address, row.address)];
  // Parts of two different addresses would make a third.
  const isElsewhere = address.differing.length > 0;
  return {
    client: client.lacked,
    address: isElsewhere ? {} : address.lacked,
    differing: [...client.differing, ...address.differing],
  };
}

const kindOf = ({ cnpj, cpf }: Partial<ClientFields>): ClientFields['kind'] =>
  cpf ? 'person' : cnpj ? 'company' : undefined;

async function storeClient(scope: Publishing, { id, client, address, gains }: Known): Promise<void> {
  const fresh = gains?.address ?? address;
  const addressId = client.main_address_id;
  if (addressId && gains) await scope.amend('addresses', addressId, gains.key, gains.address);
  const main_address_id =
    !addressId && Object.values(fresh).some(Boolean)
      ? scope.note('addresses', (await insertRecord(scope, 'addresses', fresh)).id)
      : undefined;
  if (gains)
    await scope.amend('clients', id, gains.key, {
      ...gains.client,
      kind: kindOf(gains.client),
      main_address_id,
    });
  else
    scope.note(
      'clients',
      (await insertRecord(scope, 'clients', { ...client, kind: kindOf(client), main_address_id })).id,
    );
}

export const stageClients: Stager = async (source, zone, report) => {
  const { rows, ...settled } = await stageRows(
    { ...source, kind: 'clients' as const },
    zone,
    report,
    stageClient,
  );

  return async (reader, hold) => {
    const outcome = emptyOutcome(settled, ['Nome', 'Nome Fantasia', 'CNPJ ou CPF', 'Cidade']);
    const [register, doubts] = [createRegister(), createDoubts(source.settings)];
    await eachInTurns(await loadKnown(reader, hold), register.add);
    const touched = new Set<Known>();

    function fill(known: Known, row: Staged): void {
      const { client, address, differing } = gapsOf(known, row);
      const filled = Object.keys({ ...client, ...address });
      const reason = known.id && filled.length > 0 && updateRefusal(reader, 'clients.update');
      if (reason) return void outcome.refusals.push({ line: row.line, reason });
      if (known.id) {
        known.gains ??= { key: digest(JSON.stringify([row.client, row.address])), client: {}, address: {} };
        Object.assign(known.gains.client, client);
        Object.assign(known.gains.address, address);
      }
      Object.assign(known.client, client);
      Object.assign(known.address, address);
      known.taxId = known.client.cnpj ?? known.client.cpf;
      reportFilling(outcome, 'clients', { line: row.line, name: known.name }, { filled, differing });
    }

    function choose(matches: Known[], row: Staged): Known | undefined {
      const isSame = (known: Known): boolean => {
        const { client, address, differing } = gapsOf(known, row);
        return Object.keys({ ...client, ...address }).length + differing.length === 0;
      };
      if (matches.length === 1) return matches[0];
      return (
        matches.find(isSame) ??
        doubts.settle(
          row.client.name,
          matches.filter(({ id }) => id),
        )
      );
    }

    await eachInTurns(rows, (row) => {
      const { line, client, address } = row;
      const matches = register.matches(client);
      const known: Known | undefined =
        matches.length > 0
          ? choose(matches, row)
          : {
              id: 0,
              name: client.name,
              rows: 0,
              taxId: client.cnpj ?? client.cpf,
              client: { ...client },
              address: { ...address },
            };
      if (!known) return void outcome.refusals.push({ line, reason: ambiguousClient(client.name) });
      if (matches.length > 0) fill(known, row);
      if (row.hasSpareCpf)
        outcome.unused_values.push({ reason: 'CPF ao lado de um CNPJ: o cliente fica com o CNPJ', rows: 1 });
      register.add(known);
      if (!known.id || known.gains) touched.add(known);
    });
    doubts.describe(outcome);
    const fresh = [...touched].filter(({ id }) => id === 0);
    outcome.imported = fresh.length;
    outcome.sample.rows = fresh
      .slice(0, SAMPLE_ROWS)
      .map(({ client, address }) => [
        client.name,
        client.trading_name ?? '',
        formatTaxId({ cnpj: null, ...client }) ?? '',
        address.city ?? '',
      ]);
    return {
      outcome,
      store: (scope) => eachInTurns(touched, (known) => storeClient(scope, known), scope.report),
    };
  };
};
