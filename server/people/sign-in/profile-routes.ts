import { profile } from '@shared/api/people/profile';
import { hashPassword, verifyPassword } from '../../core/passwords';
import { findRecord, lockRecord, updateRecord } from '../../core/records';
import { invalid } from '../../core/refusals';
import { revokeTokensOf } from '../../core/tokens';
import { route } from '../../http/route';
import { forgetAttempts, spendAttempt, type Allowance } from './throttle';

const allowances = (userId: number): Allowance[] => [{ name: `password of ${userId}`, attempts: 5 }];

const wrongPassword = (): Error => invalid('old_password', 'Senha Atual incorreta');

export const routes = [
  route(profile.changePassword, {
    async prepare({ db, actor, body, write }) {
      await write((scope) => spendAttempt(scope, allowances(actor.id)));
      const oldHash = (await findRecord({ db }, 'users', actor.id))?.password_hash;
      if (!(await verifyPassword(body.old_password, oldHash))) throw wrongPassword();
      return { oldHash, newHash: await hashPassword(body.new_password) };
    },
    async handle(context, { oldHash, newHash }) {
      const user = await lockRecord(context, 'users', context.actor.id);
      // An administrator may have reset the password while the old one was being checked.
      if (user.password_hash !== oldHash) throw wrongPassword();
      await updateRecord(context, 'users', user.id, { password_hash: newHash });
      await revokeTokensOf(context, user.id, context.caller.token);
      await forgetAttempts(context, allowances(user.id));
      return { message: 'Atualização Realizada com Sucesso' };
    },
  }),
];
