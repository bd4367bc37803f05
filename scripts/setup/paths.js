import os from 'node:os';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '../..');

/** Downloaded runtimes, shared by every checkout on the machine. */
export const toolchain = path.join(
  process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'),
  'expediente-toolchain',
);
