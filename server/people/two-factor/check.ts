import { DAY } from '@shared/domain/time';
import type { LockedRow } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { unseal } from '../../core/secrets';
import { forgetAttempts, type Allowance } from '../attempts/throttle';
import { spendRecoveryCode } from './recovery-codes';
import { stepOf } from './totp';

/**
 * Counted for the account, from any address: only someone who has the password gets this far.
 * Without the daily limit, a year of patient guessing would have a fair chance.
 */
export const codeAllowances = (userId: number): Allowance[] => [
  { name: `code of ${userId}`, attempts: 5 },
  {
    name: `code of ${userId} in a day`,
    attempts: 20,
    seconds: DAY,
    message: 'Muitos códigos errados. Aguarde 24 horas ou peça ao administrador que redefina a verificação.',
  },
];

export const wrongCode = (): Error =>
  invalid('code', 'Código incorreto. Confira a conta no aplicativo e se a hora do celular está certa.');

export async function markStepUsed({ db }: Scope, user: LockedRow<'users'>, step: number): Promise<void> {
  await db.updateTable('users').set({ two_factor_step: step }).where('id', '=', user.id).execute();
}

async function spendAppCode(scope: Scope, user: LockedRow<'users'>, code: string): Promise<void> {
  const secret = unseal(scope, user.two_factor_secret ?? '');
  if (!secret)
    throw invalid('code', 'O servidor perdeu a chave que confere este código. Use um código de recuperação.');
  const step = stepOf(code, secret, scope.now);
  if (step === null) throw wrongCode();
  if (step <= (user.two_factor_step ?? 0))
    throw invalid('code', 'Este código já foi usado. Aguarde o próximo no aplicativo.');
  await markStepUsed(scope, user, step);
}

/** Accepts a code of either kind, once. The attempt must already be counted against `codeAllowances`. */
export async function spendSecondFactor(scope: Scope, user: LockedRow<'users'>, code: string): Promise<void> {
  if (/^\d{6}$/.test(code)) await spendAppCode(scope, user, code);
  else if (!(await spendRecoveryCode(scope, user.id, code)))
    throw invalid('code', 'Código de recuperação incorreto ou já usado.');
  await forgetAttempts(scope, codeAllowances(user.id));
}
