import { session } from '@shared/api/people/session';
import { verifyPassword } from '../../core/passwords';
import { lockRecord } from '../../core/records';
import { refusal } from '../../core/refusals';
import { issueToken, revokeToken } from '../../core/tokens';
import { route } from '../../http/route';
import { forgetAttempts, loginAllowances, spendAttempt } from '../attempts/throttle';
import { codeAllowances, spendSecondFactor } from '../two-factor/check';
import { findUserByLogin, readUser } from '../users/queries';
import { describeDevice } from './device';

export const routes = [
  route(session.login, {
    async prepare({ db, body, caller, write }) {
      await write((scope) => spendAttempt(scope, loginAllowances(body.email, caller.address)));
      const user = await findUserByLogin(db, body.email);
      const matches = await verifyPassword(body.password, user?.password_hash);
      if (!matches || !user?.active) throw refusal(401, 'BAD_CREDENTIALS');
      if (user.two_factor_secret && body.code)
        await write((scope) => spendAttempt(scope, codeAllowances(user.id)));
      return user;
    },
    async handle(context, verified) {
      const { body, caller } = context;
      const user = await lockRecord(context, 'users', verified.id);
      // The password may have been changed while the old one was being checked.
      if (user.password_hash !== verified.password_hash) throw refusal(401, 'BAD_CREDENTIALS');
      if (user.two_factor_secret) {
        if (!body.code) throw refusal(401, 'CODE_REQUIRED');
        await spendSecondFactor(context, user, body.code);
      }
      await forgetAttempts(context, loginAllowances(body.email, caller.address));
      const token = await issueToken(context, user.id, {
        address: caller.address,
        device: describeDevice(caller.userAgent),
      });
      if (!caller.wantsCookie) return { type: 'bearer', token };
      caller.setSessionCookie(token);
      return { type: 'cookie' };
    },
  }),

  route(session.logout, async (context) => {
    await revokeToken(context, context.caller.token ?? '');
    context.caller.setSessionCookie(null);
    return { message: 'Sessão encerrada' };
  }),

  route(session.me, async (context) => {
    const { id, name, email, username, role_id, role, client_id } = await readUser(context, context.actor.id);
    return {
      id,
      name,
      email,
      username,
      role_id,
      role,
      client_id,
      role_permissions: [...context.actor.role_permissions],
      must_enrol: context.actor.must_enrol ?? false,
    };
  }),
];
