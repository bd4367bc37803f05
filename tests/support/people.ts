import { roles } from '@shared/api/people/roles';
import { session } from '@shared/api/people/session';
import type { ApiClient } from './api-client';
import { PASSWORD, type TestServer } from './test-server';

/** The ids of the roles, by slug. */
export async function roleIds(api: ApiClient): Promise<Record<string, number>> {
  const { data } = await api.call(roles.options, { query: { perPage: 100 } });
  return Object.fromEntries(data.map(({ slug, id }) => [slug, id]));
}

export const isSignedIn = async (api: ApiClient) => (await api.send(session.me)).status === 200;

export const logIn = (server: TestServer, email: string, password = PASSWORD) =>
  server.nobody.send(session.login, { body: { email, password } });
