import { chmodSync, existsSync, writeFileSync } from 'node:fs';

const OWNER_ONLY = 0o600;

/** Creates a SQLite file that only its owner can read, or makes it so. SQLite gives new `-wal` files the same mode. */
export function keepPrivate(file: string): void {
  // Closing a file drops the process's locks on it, so one that exists is never opened here.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: OWNER_ONLY });
  for (const suffix of ['', '-wal', '-shm']) {
    try {
      chmodSync(file + suffix, OWNER_ONLY);
    } catch {
      // The file is not there, or its disk has no modes.
    }
  }
}
