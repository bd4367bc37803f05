import { OWN_COMPANY_ID } from '@shared/api/people/companies';
import type { Enrolment } from '@shared/api/people/two-factor';
import { findRecord, lockRecord, updateRecord, type LockedRow } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import { seal, unseal } from '../../core/secrets';
import { hashToken, revokeTokensOf } from '../../core/tokens';
import { lockAuthority } from '../roles/authority';
import { forgetAttempts, forgetWrongPasswords } from '../attempts/throttle';
import { lockManagedUser } from '../users/changes';
import { roleOf } from '../users/rules';
import { codeAllowances, markStepUsed, wrongCode } from './check';
import { newRecoveryCodes, replaceRecoveryCodes } from './recovery-codes';
import { enrolmentUri, newSecret, stepOf } from './totp';

type User = LockedRow<'users'>;

/** Waits sealed in the session that gave the password, so that no other session can confirm it. */
interface PendingEnrolment {
  secret: string;
  hashes: string[];
}

async function keepPending(scope: Scope, token: string, pending: PendingEnrolment | null): Promise<void> {
  await scope.db
    .updateTable('sessions')
    .set({ enrolment: pending && seal(scope, JSON.stringify(pending)) })
    .where('token_hash', '=', hashToken(token))
    .execute();
}

async function readPending(scope: Scope, token: string): Promise<PendingEnrolment> {
  const session = await scope.db
    .selectFrom('sessions')
    .select('enrolment')
    .where('token_hash', '=', hashToken(token))
    .executeTakeFirst();
  const pending = unseal(scope, session?.enrolment ?? '');
  if (!pending) throw conflict('Não há uma ativação em andamento. Comece de novo.');
  return JSON.parse(pending) as PendingEnrolment;
}

/** The recovery codes are given now, so that a lost answer to the confirmation cannot lose them. */
export async function beginEnrolment(scope: Scope, user: User, token: string): Promise<Enrolment> {
  const secret = newSecret();
  const { codes, hashes } = newRecoveryCodes();
  await keepPending(scope, token, { secret, hashes });
  const company = await findRecord(scope, 'companies', OWN_COMPANY_ID);
  const uri = enrolmentUri(secret, `Expediente (${company?.name})`, user.email);
  return { secret, uri, recovery_codes: codes };
}

/** The user's other sessions end, since they were opened without this factor. */
export async function confirmEnrolment(scope: SignedInScope, token: string, code: string): Promise<void> {
  const user = await lockRecord(scope, 'users', scope.actor.id);
  const { secret, hashes } = await readPending(scope, token);
  const step = stepOf(code, secret, scope.now);
  if (step === null) throw wrongCode();
  await updateRecord(scope, 'users', user.id, { two_factor_secret: seal(scope, secret) });
  await markStepUsed(scope, user, step);
  await replaceRecoveryCodes(scope, user.id, hashes);
  await keepPending(scope, token, null);
  await revokeTokensOf(scope, user.id, token);
}

export async function renewRecoveryCodes(scope: Scope, user: User): Promise<string[]> {
  if (!user.two_factor_secret) throw conflict('A verificação em duas etapas não está ativada.');
  const { codes, hashes } = newRecoveryCodes();
  await replaceRecoveryCodes(scope, user.id, hashes);
  return codes;
}

async function removeSecondFactor(scope: Scope, userId: number): Promise<void> {
  await updateRecord(scope, 'users', userId, { two_factor_secret: null });
  await replaceRecoveryCodes(scope, userId, []);
}

export async function turnOff(scope: Scope, user: User): Promise<void> {
  if ((await roleOf(scope, user)).requires_two_factor)
    throw conflict('O seu perfil exige a verificação em duas etapas.');
  await removeSecondFactor(scope, user.id);
}

/** For a lost phone, which may also hold a session. */
export async function resetSecondFactor(scope: Scope, user: User): Promise<void> {
  await removeSecondFactor(scope, user.id);
  await revokeTokensOf(scope, user.id);
  await forgetAttempts(scope, codeAllowances(user.id));
  await forgetWrongPasswords(scope, user);
}

export async function resetColleague(scope: SignedInScope, id: number): Promise<void> {
  // Otherwise an administrator's open session would be enough to turn theirs off.
  if (id === scope.actor.id) throw conflict('Altere a sua própria verificação em Meu Perfil.');
  await resetSecondFactor(scope, await lockManagedUser(scope, id, await lockAuthority(scope)));
}
