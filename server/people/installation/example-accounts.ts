import type { Capabilities } from '@shared/api/people/installation';
import { DEFAULT_ROLES, type RoleSlug } from '@shared/permissions';

export const EXAMPLE_PASSWORD = 'exemplo123';

/** The first person of each role is the one offered on the login page. */
export const EXAMPLE_PEOPLE: { name: string; email: string; role: RoleSlug }[] = [
  { name: 'Ana Exemplo', email: 'ana@example.com', role: 'admin' },
  { name: 'Gustavo Modelo', email: 'gustavo@example.com', role: 'manager' },
  { name: 'Carla Fictícia', email: 'carla@example.com', role: 'consultant' },
  { name: 'Diego Amostra', email: 'diego@example.com', role: 'consultant' },
  { name: 'Elisa Simulada', email: 'elisa@example.com', role: 'consultant' },
  { name: 'João Hipotético', email: 'joao@example.com', role: 'consultant' },
  { name: 'Vera Demonstração', email: 'vera@example.com', role: 'sales' },
  { name: 'Fábio Ilustrativo', email: 'fabio@example.com', role: 'finance' },
  { name: 'Clara Imaginária', email: 'clara@aurora.example', role: 'client' },
];

export const exampleAccounts = (): Capabilities['example_accounts'] =>
  [...Map.groupBy(EXAMPLE_PEOPLE, ({ role }) => role)].map(([role, [first]]) => ({
    role: DEFAULT_ROLES[role].name,
    email: first?.email ?? '',
    password: EXAMPLE_PASSWORD,
  }));
