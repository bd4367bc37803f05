import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = path.resolve(fileURLToPath(import.meta.url), '../../..');

/** Downloaded runtimes, shared by every checkout on the machine. */
export const toolchain = path.join(
  process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'),
  'expediente-toolchain',
);
