import { recovery } from '@shared/api/people/recovery';
import { hashPassword } from '../../core/passwords';
import { forbidden, invalid } from '../../core/refusals';
import { matchesSecret } from '../../core/tokens';
import { route } from '../../http/route';
import { isMailConfigured, notConfigured } from '../../platform/mail/settings';
import { spendAttempt, type Allowance } from '../attempts/throttle';
import { setPassword } from '../users/password';
import { findActiveUser, mailCode, spendCode } from './codes';
import { ownerMayReset } from './queries';

const CHANGED = { message: 'Senha alterada. Entre com a nova senha.' };

// Counted by the typed e-mail, so that a refusal is the same with or without an account.
const allowances = (action: 'ask' | 'guess', email: string, address: string): Allowance[] => [
  { name: `recovery ${action} from ${address}`, attempts: 30 },
  { name: `recovery ${action} for ${email}`, attempts: 5 },
];

export const routes = [
  route(recovery.options, async (context) => ({
    by_mail: await isMailConfigured(context),
    by_owner: await ownerMayReset(context),
  })),

  route(recovery.requestCode, async (context) => {
    const { body, caller } = context;
    if (!(await isMailConfigured(context))) throw notConfigured();
    await spendAttempt(context, allowances('ask', body.email, caller.address));
    await mailCode(context, body.email);
    return { message: 'Se houver uma conta ativa com este e-mail, ela receberá um código.' };
  }),

  route(recovery.reset, {
    async prepare({ body, caller, write }) {
      await write((scope) => spendAttempt(scope, allowances('guess', body.email, caller.address)));
      return hashPassword(body.password);
    },
    async handle(context, passwordHash) {
      const user = await findActiveUser(context, context.body.email);
      if (!user || !(await spendCode(context, user, context.body.code)))
        throw invalid('code', 'Código inválido ou expirado. Confira o e-mail mais recente ou peça outro.');
      await setPassword(context, user.id, passwordHash);
      return CHANGED;
    },
  }),

  route(recovery.resetAsOwner, {
    async prepare({ body, services: { ownerSecret } }) {
      if (!matchesSecret(body.secret, ownerSecret)) throw forbidden();
      return hashPassword(body.password);
    },
    async handle(context, passwordHash) {
      if (!(await ownerMayReset(context))) throw forbidden();
      const user = await findActiveUser(context, context.body.email);
      if (!user) throw invalid('email', 'Este não é o e-mail da conta deste computador');
      await setPassword(context, user.id, passwordHash);
      return CHANGED;
    },
  }),
];
