// Whether a write could succeed now, found by trying one.
import { randomBytes } from 'node:crypto';
import { statfs } from 'node:fs/promises';
import { createBlobStore } from '../core/blob-store';
import { refusal, type Refusal } from '../core/refusals';
import type { Services } from '../core/scope';
import { faultOf } from '../db/faults';
import { checkSqlite, QUICK_CHECK_BYTES } from '../db/sqlite-health';
import type { Installation } from './backups/installation';
import { sqliteFile } from './backups/location';

/** Anyone may ask, so one probe answers for a while. */
const FRESH_MS = { passed: 10_000, failed: 1000, pages: 60_000 };
/** With less, the largest upload would not fit. */
const LEAST_FREE_BYTES = 32 * 1024 * 1024;
/** More than a page, so that the database has to find room. */
const PROBE_BYTES = 8 * 1024;

function causeOf(error: unknown, otherwise: 'DATABASE_READ_ONLY' | 'FOLDER_UNWRITABLE'): Refusal {
  const kind = faultOf(error)?.kind;
  if (kind === 'disk-full')
    return refusal(503, 'DISK_FULL', 'O disco do servidor está cheio. Libere espaço.');
  if (kind === 'damaged') return refusal(503, 'DATABASE_DAMAGED');
  return refusal(503, kind === 'unavailable' ? 'DATABASE_UNAVAILABLE' : otherwise);
}

async function probeFolder(dataDir: string): Promise<void> {
  const { bavail, bsize } = await statfs(dataDir);
  if (bavail * bsize < LEAST_FREE_BYTES) throw Object.assign(new Error('Little room'), { code: 'ENOSPC' });
  const blobs = createBlobStore(dataDir);
  await blobs.remove('files', (await blobs.put('files', ['probe'])).key);
}

export function createHealth({ database, dataDir }: Installation, log: Services['log']): Services['health'] {
  // Damage does not heal, so it is remembered until the server stops for a restore.
  let isDamaged = false;
  let pagesReadAt = -Infinity;
  let latest: { outcome: Promise<Refusal | null>; until: number } | undefined;

  async function probeDatabase(): Promise<void> {
    if (database.dialect === 'sqlite') {
      const readsPages = performance.now() - pagesReadAt > FRESH_MS.pages;
      if (readsPages) pagesReadAt = performance.now();
      // A file that was removed still takes writes, which nobody will read again.
      isDamaged ||= checkSqlite(sqliteFile(dataDir), readsPages ? QUICK_CHECK_BYTES : 0) !== 'sound';
    }
    if (isDamaged) return;
    await database.write(async (tx) => {
      for (const probe of [randomBytes(PROBE_BYTES / 2).toString('hex'), null])
        await tx.updateTable('installation').set({ probe }).execute();
    });
  }

  const failure = (otherwise: Parameters<typeof causeOf>[1]) => (error: unknown) => {
    log.error({ err: error }, 'health probe failed');
    return causeOf(error, otherwise);
  };

  const probe = async (): Promise<Refusal | null> =>
    (await probeFolder(dataDir).then(() => null, failure('FOLDER_UNWRITABLE'))) ??
    probeDatabase().then(() => null, failure('DATABASE_READ_ONLY'));

  return {
    note(error) {
      const kind = faultOf(error)?.kind;
      isDamaged ||= kind === 'damaged';
      if (kind === 'disk-full' || kind === 'unavailable' || kind === 'read-only') latest = undefined;
    },
    async check() {
      if (!latest || performance.now() > latest.until) latest = { outcome: probe(), until: Infinity };
      const mine = latest;
      const cause = await mine.outcome;
      mine.until = Math.min(mine.until, performance.now() + (cause ? FRESH_MS.failed : FRESH_MS.passed));
      if (isDamaged) throw refusal(503, 'DATABASE_DAMAGED');
      if (cause) throw cause;
    },
  };
}
