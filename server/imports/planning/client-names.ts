// The client that a row means, by its tax id or its name.
import { formatTaxId } from '@shared/api/catalog/clients';
import type { ImportSettings } from '@shared/api/imports/imports';
import { bareTaxId } from '@shared/domain/cnpj';
import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { toCreate, type Named } from './names';
import type { Outcome } from './outcome';
import { nameKey, type Publishing } from './plan';

export interface NamedClient extends Named {
  /** A bare CNPJ or CPF. */
  taxId?: string | null;
  /** Set where the name fits all of these, and nothing says which. */
  namesakes?: NamedClient[];
}

export interface ClientNames {
  /** Null for a row that has neither. `fits` may tell namesakes apart. */
  find: (
    name: string | null,
    taxId: string | null,
    fits?: (client: NamedClient) => boolean,
  ) => NamedClient | null;
  byId: (id: number | null) => NamedClient | undefined;
  /** Why the rows of this client cannot be stored. */
  refusalOf: (client: NamedClient) => string | undefined;
  describe: (outcome: Outcome) => void;
  create: (scope: Publishing) => Promise<void>;
}

export const taxIdFields = (taxId: string | null | undefined): { cnpj: string | null; cpf: string | null } =>
  taxId?.length === 11 ? { cnpj: null, cpf: taxId } : { cnpj: taxId ?? null, cpf: null };

/** Asks, once for each name, which of several clients it means. */
export function createDoubts({ clients = [] }: ImportSettings): {
  settle: <Client extends NamedClient>(name: string, namesakes: Client[]) => Client | undefined;
  describe: (outcome: Outcome) => void;
} {
  const doubts = new Map<string, Outcome['ambiguous_clients'][number]>();
  return {
    settle(name, namesakes) {
      const key = nameKey(name);
      const candidates = namesakes.map(({ id, name: own, taxId }) => ({
        id,
        name: own,
        tax_id: formatTaxId(taxIdFields(taxId)),
      }));
      doubts.set(key, { key, name, candidates });
      const chosen = clients.find((choice) => choice.key === key)?.client_id;
      return namesakes.find(({ id }) => id === chosen);
    },
    describe(outcome) {
      outcome.ambiguous_clients = [...doubts.values()];
    },
  };
}

export const ambiguousClient = (name: string): string =>
  `Há mais de um cliente ${name}. Diga qual é, ou informe o CNPJ na linha`;

export async function loadClientNames({ db }: Scope, settings: ImportSettings): Promise<ClientNames> {
  const rows = await db
    .selectFrom('clients')
    .select(['id', 'name', 'trading_name', 'cnpj', 'cpf'])
    .orderBy('id')
    .execute();
  const stored = rows.map(({ cnpj, cpf, ...client }) => ({ ...client, taxId: cnpj ?? cpf, rows: 0 }));
  const byTaxId = new Map(stored.toReversed().map((client) => [client.taxId, client]));
  const byId = new Map<number | null, NamedClient>(stored.map((client) => [client.id, client]));
  const byName = Map.groupBy(stored, ({ name }) => nameKey(name));
  const byTradingName = Map.groupBy(stored, ({ trading_name }) => nameKey(trading_name));
  const unknown = new Map<string, NamedClient>();
  const doubts = createDoubts(settings);

  function stranger(name: string, taxId: string | null): NamedClient {
    const key = taxId ?? nameKey(name);
    const client = unknown.get(key) ?? { id: 0, name, taxId, rows: 0 };
    unknown.set(key, client);
    return client;
  }

  return {
    find(name, taxId, fits) {
      const identified = byTaxId.get(taxId ?? bareTaxId(name ?? ''));
      if (identified) return identified;
      if (!name) return taxId ? stranger(formatTaxId(taxIdFields(taxId)) ?? taxId, taxId) : null;
      const named = byName.get(nameKey(name)) ?? byTradingName.get(nameKey(name)) ?? [];
      // The same name under another tax id is another branch.
      const namesakes = named.filter((client) => !taxId || !client.taxId);
      const [only, rival] = fits && namesakes.some(fits) ? namesakes.filter(fits) : namesakes;
      if (!rival) return only ?? stranger(name, taxId);
      return doubts.settle(name, namesakes) ?? { id: 0, name, rows: 0, namesakes };
    },
    byId: (id) => byId.get(id),
    refusalOf({ id, name, taxId, namesakes }) {
      if (namesakes) return ambiguousClient(name);
      const shown = formatTaxId(taxIdFields(taxId));
      return id === 0 && !settings.create_clients
        ? `Cliente não cadastrado: ${name}${shown && shown !== name ? ` (${shown})` : ''}`
        : undefined;
    },
    describe(outcome) {
      outcome.unknown_clients = [...unknown.values()]
        .filter((client) => client.rows > 0)
        .map((client) => ({ name: client.name, rows: client.rows }));
      outcome.created.clients = toCreate(unknown.values()).length;
      doubts.describe(outcome);
    },
    async create(scope) {
      for (const client of toCreate(unknown.values())) {
        const ids = taxIdFields(client.taxId);
        const fields = { name: client.name, ...ids, kind: ids.cpf ? 'person' : 'company' } as const;
        client.id = scope.note('clients', (await insertRecord(scope, 'clients', fields)).id);
      }
    },
  };
}
