// Who signs in to a mail server, for sending and for reading alike.
import type { MAIL_SECURITY, MailProvider } from '@shared/api/platform/mail';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { secretToStore } from '../../core/secrets';

interface SignIn {
  provider: MailProvider;
  username: string | null;
  tenant_id: string | null;
  application_id: string | null;
  /** These two are sealed once stored. Microsoft 365 uses the secret, and the others the password. */
  password: string | null;
  client_secret: string | null;
}

/** Settings that were saved before there were providers have only a user and a password. */
export interface MailAccount extends Partial<SignIn> {
  host: string;
  port: number;
  security: keyof typeof MAIL_SECURITY;
}

const DESTINATION = ['host', 'port', 'security', 'username'] as const;
const APPLICATION = ['tenant_id', 'application_id'] as const;
const NOBODY = { username: null, password: null, tenant_id: null, application_id: null, client_secret: null };

export function signInToStore(scope: Scope, saved: MailAccount | undefined, sent: MailAccount): SignIn {
  const { provider = 'other', username = null, tenant_id = null, application_id = null } = sent;
  const stored = saved && { ...NOBODY, ...saved };
  if (provider !== 'microsoft') {
    const password =
      username && secretToStore(scope, { field: 'password', destination: DESTINATION, stored, sent });
    return { ...NOBODY, provider, username, password };
  }
  const missing = ([...APPLICATION, 'username'] as const).find((field) => !sent[field]);
  if (missing) throw invalid(missing, 'Campo requerido');
  const destination = [...DESTINATION, ...APPLICATION];
  const client_secret = secretToStore(scope, { field: 'client_secret', destination, stored, sent });
  return { ...NOBODY, provider, username, tenant_id, application_id, client_secret };
}

export function presentProvider(
  account: MailAccount,
): Pick<SignIn, 'provider' | 'tenant_id' | 'application_id'> {
  const { provider = 'other', tenant_id = null, application_id = null } = account;
  return { provider, tenant_id, application_id };
}
