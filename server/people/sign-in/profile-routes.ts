import { profile } from '@shared/api/people/profile';
import { hashPassword } from '../../core/passwords';
import { route } from '../../http/route';
import { checkOwnPassword, lockOwnUser } from '../attempts/own-password';
import { setPassword } from '../users/password';

export const routes = [
  route(profile.changePassword, {
    prepare: async (context) => ({
      checked: await checkOwnPassword(context, 'old_password', context.body.old_password),
      newHash: await hashPassword(context.body.new_password),
    }),
    async handle(context, { checked, newHash }) {
      const user = await lockOwnUser(context, checked);
      await setPassword(context, user.id, newHash, context.caller.token);
      return { message: 'Atualização Realizada com Sucesso' };
    },
  }),
];
