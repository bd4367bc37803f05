import { setPassword } from '../people/users/password';
import { namedUser } from './named-user';
import { askPasswordHash } from './password';
import { print, storageCommand, withExistingStorage, type StorageOptions } from './storage';

export const command = storageCommand(
  'reset-password',
  'troca a senha de um usuário e encerra as sessões dele',
)
  .requiredOption('--email <email>', 'e-mail ou username')
  .action((options: StorageOptions & { email: string }) =>
    withExistingStorage(options, async (app) => {
      const user = await namedUser(app, options.email);
      const password_hash = await askPasswordHash();
      await app.write((scope) => setPassword(scope, user.id, password_hash));
      print(`Senha de ${user.email} alterada.`);
    }),
  );
