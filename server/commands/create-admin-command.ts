import { email, form, text } from '@shared/api/core/fields';
import { parseOrRefuse } from '../core/refusals';
import { createAdministrator } from '../people/users/changes';
import { askPasswordHash } from './password';
import { print, storageCommand, withStorage, type StorageOptions } from './storage';

export const command = storageCommand(
  'create-admin',
  'cria um administrador; a senha vem de EXPEDIENTE_PASSWORD ou é pedida',
)
  .requiredOption('--email <email>', 'e-mail com que ele entra')
  .option('--name <name>', 'nome', 'Administrador')
  .action(async (options: StorageOptions) => {
    const person = parseOrRefuse(form({ email: email(), name: text('Nome é requerido') }), options);
    const password_hash = await askPasswordHash();
    await withStorage(options, (app) =>
      app.write((scope) => createAdministrator(scope, { ...person, password_hash })),
    );
    print(`Administrador ${person.email} criado.`);
  });
