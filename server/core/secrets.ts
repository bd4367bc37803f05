// Secrets that the server must read back, such as the passwords of other services.
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { invalid } from './refusals';
import type { Services } from './scope';

const CIPHER = 'aes-256-gcm';
const OPTIONS = { authTagLength: 16 };

type KeyHolder = { services: Pick<Services, 'keys'> };

const keyOf = ({ services }: KeyHolder): Buffer => services.keys.get('secrets');

export function seal(scope: KeyHolder, secret: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, keyOf(scope), nonce, OPTIONS);
  const data = Buffer.concat([cipher.update(secret, 'utf8'), cipher.final()]);
  return [nonce, cipher.getAuthTag(), data].map((part) => part.toString('base64url')).join('.');
}

/** Null when it was sealed with another key, as after restoring a database without its data folder. */
export function unseal(scope: KeyHolder, sealed: string): string | null {
  const key = keyOf(scope);
  const [nonce, tag, data] = sealed.split('.').map((part) => Buffer.from(part, 'base64url'));
  if (!nonce || !tag || !data) return null;
  try {
    const decipher = createDecipheriv(CIPHER, key, nonce, OPTIONS).setAuthTag(tag);
    return Buffer.concat([decipher.update(data), decipher.final()]).toString('utf8');
  } catch {
    return null;
  }
}

interface SecretChange<Field extends string, Destination extends string> {
  field: Field;
  /** The fields that say where the secret goes, and how. */
  destination: readonly Destination[];
  stored: (Record<NoInfer<Field>, string | null> & Record<NoInfer<Destination>, unknown>) | undefined;
  sent: Partial<Record<NoInfer<Field>, string | null> & Record<NoInfer<Destination>, unknown>>;
}

/**
 * The sealed value to store from a form in which a blank keeps the stored secret. It is kept only for
 * the same destination: otherwise whoever may edit the form could have it delivered to themselves.
 */
export function secretToStore<Field extends string, Destination extends string>(
  scope: KeyHolder,
  { field, destination, stored, sent }: SecretChange<Field, Destination>,
): string {
  const typed = sent[field];
  if (typed) return seal(scope, typed);
  const kept = stored?.[field];
  if (!kept) throw invalid(field, 'Campo requerido');
  if (destination.some((name) => !Object.is(stored[name], sent[name])))
    throw invalid(field, 'Os dados da conexão mudaram. Por segurança, preencha este campo de novo.');
  return kept;
}
