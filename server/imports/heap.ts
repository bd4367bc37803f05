// Where memory is plentiful, V8 lets a large file's garbage grow to several times the rows kept.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const LARGE_FILE_BYTES = 4 * 1024 * 1024;
/** They hold until the process ends. */
const FLAGS = ['--semi-space-growth-factor=1', '--heap-growing-percent=25', '--expose-gc'];

/** Between passes over a large file, frees the copies of its text that the last one left. */
export function reclaimMemory(file: Uint8Array): void {
  if (file.length < LARGE_FILE_BYTES) return;
  for (const flag of FLAGS) setFlagsFromString(flag);
  runInNewContext('globalThis.gc?.()');
}
