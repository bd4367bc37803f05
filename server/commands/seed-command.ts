import { StartupError } from '../core/startup-error';
import { exampleAccounts } from '../example/accounts';
import { print, storageCommand, withStorage, type StorageOptions } from './storage';

export const command = storageCommand('seed', 'preenche um banco que ainda não tem dados')
  .requiredOption('--demo', 'os últimos três meses de uma consultoria fictícia')
  .action((options: StorageOptions) =>
    withStorage(options, async (app) => {
      const { seedExample } = await import('../example/seed');
      if (!(await seedExample(app)))
        throw new StartupError('Este banco já tem dados, e nada foi alterado. Use um banco vazio.');
      print('Dados de exemplo criados. Entre com:');
      for (const { role, email, password } of exampleAccounts()) print(`  ${role}: ${email} / ${password}`);
    }),
  );
