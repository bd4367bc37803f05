import { lockRecord } from '../core/records';
import { resetSecondFactor } from '../people/two-factor/changes';
import { namedUser } from './named-user';
import { print, storageCommand, withExistingStorage, type StorageOptions } from './storage';

export const command = storageCommand(
  'reset-two-factor',
  'remove a verificação em duas etapas de um usuário e encerra as sessões dele',
)
  .requiredOption('--email <email>', 'e-mail ou username')
  .action((options: StorageOptions & { email: string }) =>
    withExistingStorage(options, async (app) => {
      const { id, email } = await namedUser(app, options.email);
      await app.write(async (scope) => resetSecondFactor(scope, await lockRecord(scope, 'users', id)));
      print(`Verificação em duas etapas de ${email} removida.`);
    }),
  );
