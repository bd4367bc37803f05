// What release 0.1.0 stored and answered. See tests/releases/README.md.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';

export const keptFile = (name: string) => path.join(import.meta.dirname, '../releases/format-1', name);

export function keptJson(name: string) {
  const bytes = readFileSync(keptFile(name));
  return JSON.parse(String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes));
}

export const release = keptJson('release.json');

/** Unpacks the data folder as `data` in `parent`, which is where the desktop keeps it. */
export function unpackDataFolder(parent: string) {
  execFileSync('tar', ['-xzf', '-'], { cwd: parent, input: readFileSync(keptFile('data.tar.gz')) });
  return path.join(parent, 'data');
}
