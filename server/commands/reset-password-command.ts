import { updateRecord } from '../core/records';
import { StartupError } from '../core/startup-error';
import { revokeTokensOf } from '../core/tokens';
import { findUserByLogin } from '../people/users/queries';
import { askPasswordHash } from './password';
import { print, storageCommand, withStorage, type StorageOptions } from './storage';

export const command = storageCommand(
  'reset-password',
  'troca a senha de um usuário e encerra as sessões dele',
)
  .requiredOption('--email <email>', 'e-mail ou username')
  .action((options: StorageOptions & { email: string }) =>
    withStorage(options, async (app) => {
      const user = await findUserByLogin((await app.read()).db, options.email);
      if (!user) throw new StartupError(`Nenhum usuário tem o e-mail ${options.email}.`);
      const password_hash = await askPasswordHash();
      await app.write(async (scope) => {
        await updateRecord(scope, 'users', user.id, { password_hash });
        await revokeTokensOf(scope, user.id);
      });
      print(`Senha de ${user.email} alterada.`);
    }),
  );
