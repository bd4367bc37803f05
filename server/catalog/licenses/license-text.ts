// The format of license.lic. Clients' programs read it, so docs/licenses.md is a promise.
import { createPublicKey, sign, verify, type KeyObject } from 'node:crypto';
import type { Day } from '@shared/domain/calendar';
import type { Instant } from '@shared/domain/time';
import { keyId } from '../../core/keyring';

export interface LicenseTerms {
  id: number;
  product_id: number;
  product: string;
  module_id: number;
  module: string;
  client_id: number;
  client: string;
  client_cnpj: string | null;
  max_itens: number;
  comments: string | null;
  issued_at: string;
  expires_at: Day | null;
  /** The last second of `expires_at` at the issuer, in UTC, so that checking needs no time zone. */
  valid_until: string | null;
}

export type Verdict =
  { state: 'valid' | 'expired'; terms: LicenseTerms } | { state: 'malformed' | 'foreign' | 'changed' };

const BEGIN = '-----BEGIN EXPEDIENTE LICENSE-----';
const SIGNATURE = '-----SIGNATURE-----';
const END = '-----END EXPEDIENTE LICENSE-----';
const LAYOUT = new RegExp(`^${BEGIN}\n(.+)\n${SIGNATURE}\n([^\n]+)\n${END}$`, 's');

/** What JSON leaves bare, yet an editor may show as a line break, use to reorder text, or drop. */
const INVISIBLE = /[\u007F-\u009F\p{Cf}\p{Zl}\p{Zp}]/gu;

const escapeUnits = (character: string): string =>
  character
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('');

export function signLicense(terms: LicenseTerms, privateKey: KeyObject): string {
  const fields = { format: 1, key_id: keyId(createPublicKey(privateKey)), ...terms };
  const payload = JSON.stringify(fields, null, 2).replaceAll(INVISIBLE, escapeUnits);
  const signature = sign(null, Buffer.from(payload), privateKey).toString('base64');
  return [BEGIN, payload, SIGNATURE, signature, END, ''].join('\n');
}

export function checkLicense(text: string, publicKey: KeyObject, now: Instant): Verdict {
  const [, payload, signature] = LAYOUT.exec(text.replaceAll('\r\n', '\n').trim()) ?? [];
  if (!payload || !signature) return { state: 'malformed' };

  // Node's decoder skips what is not Base64, which would let a changed line through.
  const bytes = Buffer.from(signature, 'base64');
  if (bytes.toString('base64') !== signature || !verify(null, Buffer.from(payload), publicKey, bytes)) {
    const [, claimedKey] = /^ {2}"key_id": "(\w+)",$/m.exec(payload) ?? [];
    return { state: claimedKey && claimedKey !== keyId(publicKey) ? 'foreign' : 'changed' };
  }

  const terms = JSON.parse(payload) as LicenseTerms;
  const expired = terms.valid_until !== null && now * 1000 > Date.parse(terms.valid_until);
  return { state: expired ? 'expired' : 'valid', terms };
}
