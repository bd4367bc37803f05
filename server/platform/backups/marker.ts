// The data folder's half of an installation's identity. The database's half is in the `installation` table.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { readSetting } from '../../core/settings';
import { StartupError } from '../../core/startup-error';
import type { Db, Dialect } from '../../db/database';

const marker = v.object({
  /** Follows the data into every copy restored from a backup. */
  installation_id: v.string(),
  /** Belongs to one folder and one database, so that a restored copy cannot be mixed with its original. */
  pairing: v.string(),
  database: v.picklist(['sqlite', 'postgres']),
});
export type Marker = v.InferOutput<typeof marker>;

export const markerFile = (folder: string): string => path.join(folder, 'installation.json');

export function readMarker(dataDir: string): Marker | null {
  const file = markerFile(dataDir);
  if (!existsSync(file)) return null;
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), marker), readFileSync(file, 'utf8'));
  if (parsed.success) return parsed.output;
  throw new StartupError(`O arquivo ${file} está danificado. Remova-o e tente novamente.`);
}

/** Gives both halves a new pairing. A restore has the marker wait in another `folder` until it commits. */
export async function pair(tx: Db, database: Dialect, dataDir: string, folder = dataDir): Promise<void> {
  const pairing = randomUUID();
  await tx.updateTable('installation').set({ pairing, data_folder: dataDir }).execute();
  const content: Marker = {
    installation_id: (await readSetting(tx, 'installation_id')) ?? '',
    pairing,
    database,
  };
  const draft = `${markerFile(folder)}.partial`;
  writeFileSync(draft, `${JSON.stringify(content, null, 2)}\n`, { flush: true });
  renameSync(draft, markerFile(folder));
}
