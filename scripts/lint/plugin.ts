import { ledgerWrites } from './ledger-writes.ts';
import { direction, noFolderCircle } from './server-folders.ts';

export default {
  meta: { name: 'expediente' },
  rules: { direction, 'no-folder-circle': noFolderCircle, 'ledger-writes': ledgerWrites },
};
