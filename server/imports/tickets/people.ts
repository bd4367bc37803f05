// Who asked for a row's ticket, and who worked on it.
import * as v from 'valibot';
import { email as emailField } from '@shared/api/core/fields';
import type { ImportSettings } from '@shared/api/imports/imports';
import type { Scope } from '../../core/scope';
import { accountFor } from '../../support/tickets/people/accounts';
import { isOwnAddress } from '../../support/tickets/people/own-addresses';
import type { NamedClient } from '../planning/client-names';
import { toCreate, type Named } from '../planning/names';
import { nameKey, type Publishing } from '../planning/plan';
import type { TicketRow } from '../reading/ticket-rows';

export type Requester = Named & { standsIn?: boolean };

interface Newcomer extends Requester {
  email: string;
  client: NamedClient;
}

/** The ids of the names that fit exactly one record, and the other names. */
export interface Matches {
  found: { id: number; name: string }[];
  unknown: string[];
}

export interface TicketPeople {
  /** The client of a row that names none, by its requester's account. */
  clientOf: (row: TicketRow) => number | null;
  /** A text is the reason to refuse the row. */
  requester: (row: TicketRow, client: NamedClient) => Promise<Requester | string>;
  /** Someone who has left can only have worked on a closed ticket. */
  executors: (cell: string | null, isClosed: boolean) => Matches;
  teams: (cell: string | null) => Matches;
  countNew: () => number;
  create: (scope: Publishing) => Promise<void>;
}

const addressIn = (text: string | null | undefined): string | undefined => {
  const parsed = v.safeParse(emailField(), text);
  return parsed.success ? parsed.output : undefined;
};

const only = <Item>(items: Item[] = []): Item | undefined => (items.length === 1 ? items[0] : undefined);

function match(cell: string | null, find: (name: string) => Matches['found'][number] | undefined): Matches {
  const names = cell && find(cell) ? [cell] : (cell?.split(/ ?[,;] ?/).filter(Boolean) ?? []);
  return {
    found: [...new Set(names.flatMap((name) => find(name) ?? []))],
    unknown: names.filter((name) => !find(name)),
  };
}

export async function loadTicketPeople(scope: Scope, settings: ImportSettings): Promise<TicketPeople> {
  const { db } = scope;
  const rows = await db.selectFrom('users').select(['id', 'name', 'email', 'client_id', 'active']).execute();
  const users = rows.map((user) => ({ ...user, rows: 0 }));
  const contacts = await db.selectFrom('contacts').select(['display_name', 'email', 'client_id']).execute();
  const teams = await db.selectFrom('teams').select(['id', 'name']).execute();
  const at = (clientId: number | null, name: string | null): string => `${clientId} ${nameKey(name)}`;
  const byEmail = new Map(users.map((user) => [user.email, user]));
  const byName = Map.groupBy(users, ({ client_id, name }) => at(client_id, name));
  const contactsByName = Map.groupBy(contacts, ({ client_id, display_name }) => at(client_id, display_name));
  const teamsByName = Map.groupBy(teams, ({ name }) => nameKey(name));
  const standIn = users.find(({ id }) => id === (settings.default_user_id ?? scope.actor?.id));
  const newcomers = new Map<string, Newcomer>();

  async function byAddress(
    email: string,
    name: string | null,
    client: NamedClient,
  ): Promise<Requester | string> {
    const [user, newcomer] = [byEmail.get(email), newcomers.get(email)];
    const isForeign = user
      ? user.client_id !== null && user.client_id !== client.id
      : newcomer && newcomer.client !== client;
    if (isForeign) return `${email} é usuário de outro cliente`;
    const known = user ?? newcomer;
    if (known) return known;
    if (await isOwnAddress(scope, email)) return `${email} é o endereço do próprio suporte`;
    const fresh = { id: 0, name: name ?? email, rows: 0, email, client };
    newcomers.set(email, fresh);
    return fresh;
  }

  return {
    clientOf: ({ email, person }) => byEmail.get(addressIn(email ?? person) ?? '')?.client_id ?? null,
    async requester({ email, person }, client) {
      if (email && !addressIn(email)) return `E-mail inválido: ${email}`;
      const address = addressIn(email ?? person);
      if (address) return byAddress(address, person, client);
      const user = only(byName.get(at(client.id, person)));
      if (user) return user;
      const contact = addressIn(only(contactsByName.get(at(client.id, person)))?.email);
      if (contact) return byAddress(contact, person, client);
      if (standIn?.client_id === null) return { ...standIn, standsIn: true };
      return 'Informe o e-mail do solicitante, ou use --user para que alguém da equipe fique no lugar dele';
    },
    executors: (cell, isClosed) =>
      match(cell, (name) => {
        const user = byEmail.get(name.toLowerCase()) ?? only(byName.get(at(null, name)));
        return user?.client_id === null && (user.active || isClosed) ? user : undefined;
      }),
    teams: (cell) => match(cell, (name) => only(teamsByName.get(nameKey(name)))),
    countNew: () => toCreate(newcomers.values()).length,
    async create(publishing) {
      for (const person of toCreate(newcomers.values())) {
        const { id } = await accountFor(publishing, person, person.client.id, 'email');
        person.id = publishing.note('users', id);
      }
    },
  };
}
