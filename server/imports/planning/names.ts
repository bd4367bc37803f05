// The records that a file refers to by name, be they stored already or yet to be created.
import type { ImportOutcome } from '@shared/api/imports/imports';
import { bareTaxId } from '@shared/domain/cnpj';
import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { nameKey, type Publishing } from './plan';

export const MAX_NAME_LENGTH = 255;

export interface Named {
  /** 0 until it is created. */
  id: number;
  name: string;
  /** Rows that name it, while it is unknown. */
  rows: number;
  /** Whether a row that will be stored needs it. */
  needed?: boolean;
}

export const toCreate = <Item extends Named>(items: Iterable<Item>): Item[] =>
  [...items].filter(({ id, needed }) => id === 0 && needed);

export interface ClientNames {
  find: (name: string) => Named;
  describe: (outcome: ImportOutcome) => void;
  create: (scope: Publishing) => Promise<void>;
}

export const unknownClient = ({ name }: Named): string => `Cliente não cadastrado: ${name}`;

/** A client answers to its name, then to its trading name or tax id. Among namesakes, the oldest. */
export async function loadClientNames({ db }: Scope): Promise<ClientNames> {
  const stored = await db
    .selectFrom('clients')
    .select(['id', 'name', 'trading_name', 'cnpj', 'cpf'])
    .orderBy('id', 'desc')
    .execute();
  const known = new Map<string, Named>();
  for (const column of ['cpf', 'cnpj', 'trading_name', 'name'] as const) {
    for (const client of stored) {
      if (client[column]) known.set(nameKey(client[column]), { id: client.id, name: client.name, rows: 0 });
    }
  }
  const unknown = new Map<string, Named>();
  return {
    find(name) {
      const key = nameKey(name);
      const client = known.get(key) ??
        known.get(nameKey(bareTaxId(name))) ??
        unknown.get(key) ?? { id: 0, name, rows: 0 };
      if (client.id === 0) unknown.set(key, client);
      return client;
    },
    describe(outcome) {
      outcome.unknown_clients = [...unknown.values()]
        .filter(({ rows }) => rows > 0)
        .map(({ name, rows }) => ({ name, rows }));
      outcome.created.clients = toCreate(unknown.values()).length;
    },
    async create(scope) {
      for (const client of toCreate(unknown.values())) {
        client.id = scope.note('clients', (await insertRecord(scope, 'clients', { name: client.name })).id);
      }
    },
  };
}
