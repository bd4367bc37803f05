import { ledgerWrites } from './ledger-writes.ts';
import { oneWayToWrite } from './one-way-to-write.ts';
import { direction, noFolderCircle } from './server-folders.ts';

export default {
  meta: { name: 'expediente' },
  rules: {
    direction,
    'no-folder-circle': noFolderCircle,
    'ledger-writes': ledgerWrites,
    'one-way-to-write': oneWayToWrite,
  },
};
