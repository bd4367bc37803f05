import { MINUTE, type Instant } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { unseal } from '../../core/secrets';
import type { MailAccount } from './account';
import { SignInFailure } from './connection-faults';
import { requestToken } from './microsoft-token';

/** One of the two, or neither for a server that asks for no sign-in. */
export interface Credentials {
  pass?: string;
  accessToken?: string;
}

type Holder = Pick<Scope, 'services'>;

const RENEW_EARLY = 5 * MINUTE;

/** By the sealed secret, which is typed again whenever the account changes. Tokens are never stored. */
const tokens = new Map<string, { accessToken: string; until: Instant }>();

function open(scope: Holder, sealed: string): string {
  const secret = unseal(scope, sealed);
  if (secret === null)
    throw new SignInFailure('A senha salva não pôde ser lida. Digite-a de novo nas configurações.');
  return secret;
}

/** Runs `connect` with the account's password or token. A kept token that is refused is renewed, once. */
export async function withCredentials<T>(
  scope: Holder,
  { password, client_secret, tenant_id, application_id }: MailAccount,
  connect: (credentials: Credentials) => Promise<T>,
  isRefusal: (error: unknown) => boolean,
): Promise<T> {
  if (!client_secret || !tenant_id || !application_id)
    return connect(password ? { pass: open(scope, password) } : {});
  const now = scope.services.clock();
  const kept = tokens.get(client_secret);
  if (kept && kept.until > now) {
    try {
      return await connect({ accessToken: kept.accessToken });
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }
  tokens.delete(client_secret);
  const { access_token, expires_in } = await requestToken(
    tenant_id,
    application_id,
    open(scope, client_secret),
  );
  tokens.set(client_secret, { accessToken: access_token, until: now + expires_in - RENEW_EARLY });
  return connect({ accessToken: access_token });
}
