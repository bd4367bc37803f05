// The codes of authenticator apps (RFC 6238), with the settings that all of them support.
import { Secret, TOTP } from 'otpauth';
import type { Instant } from '@shared/domain/time';

const STEP_SECONDS = 30;

export const newSecret = (): string => new Secret({ size: 20 }).base32;

/** What the QR code holds. In its label, a colon separates the issuer from the account. */
export const enrolmentUri = (secret: string, issuer: string, account: string): string =>
  new TOTP({ secret, issuer: issuer.replaceAll(':', ' '), label: account, period: STEP_SECONDS }).toString();

/** The 30-second step whose code this is, or null. A phone's clock may be one step ahead or behind. */
export function stepOf(code: string, secret: string, now: Instant): number | null {
  const totp = new TOTP({ secret, period: STEP_SECONDS });
  const drift = totp.validate({ token: code, timestamp: now * 1000, window: 1 });
  return drift === null ? null : Math.floor(now / STEP_SECONDS) + drift;
}
