import { findNeeds } from '../platform/backups/evidence';
import { print, storageCommand, withStorage, type StorageOptions } from './storage';

export const command = storageCommand(
  'adopt-folder',
  'faz de --data a pasta de dados deste banco, quando a dele se perdeu; copie antes keys e files de um backup',
).action((options: StorageOptions) =>
  withStorage(
    options,
    async (app) => {
      const { dataDir } = app.services;
      const lacking = (await findNeeds((await app.read()).db, dataDir)).filter((isMet) => !isMet).length;
      print(`A pasta de dados deste banco agora é ${dataDir}`);
      if (lacking > 0) print(`Anexos, licenças e senhas cujo arquivo ou chave não está nela: ${lacking}`);
    },
    { purpose: 'adopt', use: 'exclusive' },
  ),
);
