import { existsSync, mkdirSync, readdirSync } from 'node:fs';

/** On Windows, making the root of a drive fails even though it is there. */
export function ensureFolder(folder: string): void {
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true, mode: 0o700 });
}

export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
