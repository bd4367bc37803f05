// The people, clients, contracts and projects.
import { toInstant } from '@shared/domain/time';
import type { RoleSlug } from '@shared/permissions';
import { roleId } from '../people/roles/queries';
import { insertMany, times, YEARS, type ScaleKit } from './kit';

const TEAM_SIZE = 10;

export interface Company {
  userIds: number[];
  clientIds: number[];
  projects: { id: number; client_id: number }[];
}

/** The first person administers, and every tenth manages a team. */
const roleOf = (index: number): RoleSlug =>
  index === 0 ? 'admin' : index % TEAM_SIZE === 1 ? 'manager' : 'consultant';

export const scaleEmail = (index: number): string => `pessoa${index + 1}@example.com`;

async function createPeople(
  { scope, scaled }: ScaleKit,
  created_at: number,
  password_hash: string,
): Promise<number[]> {
  const people = [];
  for (const index of times(scaled(200), Number)) {
    const role_id = await roleId(scope.db, roleOf(index));
    people.push({
      name: `Pessoa Fictícia ${index + 1}`,
      email: scaleEmail(index),
      role_id,
      password_hash,
      created_at,
    });
  }
  const users = await insertMany(scope, 'users', people);
  const teams = await insertMany(
    scope,
    'teams',
    times(Math.ceil(users.length / TEAM_SIZE), (index) => ({
      name: `Time ${index + 1}`,
      description: 'Time fictício',
      created_at,
    })),
  );
  for (const [index, { id: user_id }] of users.entries()) {
    const team_id = teams[Math.floor(index / TEAM_SIZE)]?.id ?? 0;
    await scope.db.insertInto('team_users').values({ team_id, user_id }).execute();
  }
  return users.map(({ id }) => id);
}

export async function createCompany(kit: ScaleKit, passwordHash: string): Promise<Company> {
  const { scope, random, scaled } = kit;
  const created_at = toInstant(YEARS.from, scope.zone);
  const userIds = await createPeople(kit, created_at, passwordHash);
  const clients = await insertMany(
    scope,
    'clients',
    times(scaled(500), (index) => ({
      name: `Cliente Fictício ${index + 1}`,
      email_domains: `cliente${index + 1}.example`,
      created_at,
    })),
  );
  await insertMany(
    scope,
    'contacts',
    times(scaled(1500), (index) => ({
      display_name: `Contato Fictício ${index + 1}`,
      email: `contato${index + 1}@example.com`,
      client_id: random.pick(clients).id,
      created_at,
    })),
  );
  const contracts = await insertMany(
    scope,
    'contracts',
    clients.map(({ id }) => ({
      client_id: id,
      type_id: 1,
      start_date: YEARS.from,
      finish_date: YEARS.to,
      period: random.pick(['M', 'M', 'M', 'T', 'A', 'C'] as const),
      quota: random.between(40, 120) * 3600,
      created_at,
    })),
  );
  const projects = await insertMany(
    scope,
    'projects',
    times(scaled(2000), (index) => {
      const { id: contract_id, client_id } = random.pick(contracts);
      const owner_id = random.pick(userIds);
      return {
        code: `E-${index + 1}`,
        name: `Projeto Fictício ${index + 1}`,
        status_id: 1,
        client_id,
        // Every tenth is billed by the hour.
        contract_id: index % 10 === 9 ? null : contract_id,
        owner_id,
        created_at,
      };
    }),
  );
  return { userIds, clientIds: clients.map(({ id }) => id), projects };
}
