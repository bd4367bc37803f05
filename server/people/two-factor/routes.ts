import { twoFactor } from '@shared/api/people/two-factor';
import type { LockedRow } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import { route } from '../../http/route';
import {
  checkOwnPassword,
  lockOwnUser,
  type CheckedPassword,
  type Preparing,
} from '../attempts/own-password';
import { spendAttempt } from '../attempts/throttle';
import { beginEnrolment, confirmEnrolment, renewRecoveryCodes, resetColleague, turnOff } from './changes';
import { codeAllowances, spendSecondFactor } from './check';
import { readStatus } from './queries';

/** An open session is not enough to change the second factor: it takes the password and, if there is one, a code. */
interface Proof {
  body: { password: string; code?: string | null };
}

async function prepareProof(context: Preparing & Proof): Promise<CheckedPassword> {
  const checked = await checkOwnPassword(context, 'password', context.body.password);
  if (context.body.code)
    await context.write((scope) => spendAttempt(scope, codeAllowances(context.actor.id)));
  return checked;
}

async function provenUser(
  context: SignedInScope & Proof,
  checked: CheckedPassword,
): Promise<LockedRow<'users'>> {
  const user = await lockOwnUser(context, checked);
  if (!user.two_factor_secret) return user;
  if (!context.body.code) throw invalid('code', 'Código é requerido', 'required');
  await spendSecondFactor(context, user, context.body.code);
  return user;
}

export const routes = [
  route(twoFactor.status, (context) => readStatus(context, context.actor.id)),

  route(twoFactor.enrol, {
    prepare: prepareProof,
    handle: async (context, checked) =>
      beginEnrolment(context, await provenUser(context, checked), context.caller.token ?? ''),
  }),

  route(twoFactor.confirm, async (context) => {
    await confirmEnrolment(context, context.caller.token ?? '', context.body.code);
    return { message: 'Verificação em duas etapas ativada' };
  }),

  route(twoFactor.renewCodes, {
    prepare: prepareProof,
    handle: async (context, checked) => ({
      recovery_codes: await renewRecoveryCodes(context, await provenUser(context, checked)),
    }),
  }),

  route(twoFactor.turnOff, {
    prepare: prepareProof,
    async handle(context, checked) {
      await turnOff(context, await provenUser(context, checked));
      return { message: 'Verificação em duas etapas desativada' };
    },
  }),

  route(twoFactor.reset, async (context) => {
    await resetColleague(context, context.params.id);
    return { message: 'Verificação em duas etapas redefinida' };
  }),
];
