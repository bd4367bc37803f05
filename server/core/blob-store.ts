import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import path from 'node:path';

/** `files` are kept; `exports` are swept away once their links have expired, and `retired` files after a day. */
export type Shelf = 'files' | 'exports' | 'retired';

export type Bytes = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** File contents on disk, under random names, so that nothing a user types becomes a path. */
export interface BlobStore {
  /** Resolves once the bytes are on disk. A failure leaves nothing behind. */
  put: (shelf: Shelf, bytes: Bytes) => Promise<{ key: string; size: number }>;
  path: (shelf: Shelf, key: string) => string;
  remove: (shelf: Shelf, key: string) => Promise<void>;
  /** Takes a deleted file out of reach, but leaves it for a backup that began while it existed. */
  retire: (key: string) => Promise<void>;
  readEvenIfRetired: (key: string) => Promise<Buffer | null>;
  /** Restores a file under the key that it had. */
  putBack: (key: string, bytes: Uint8Array) => Promise<void>;
  sweep: (shelf: Shelf, olderThanMs: number) => Promise<void>;
}

function nullIfAbsent(error: unknown): null {
  if ((error as { code?: string }).code === 'ENOENT') return null;
  throw error;
}

export function createBlobStore(dataDir: string): BlobStore {
  const store: BlobStore = {
    path: (shelf, key) => path.join(dataDir, shelf, path.basename(key)),
    remove: (shelf, key) => rm(store.path(shelf, key), { force: true }),
    async put(shelf, bytes) {
      const key = randomBytes(16).toString('hex');
      await mkdir(path.join(dataDir, shelf), { recursive: true });
      const file = store.path(shelf, key);
      try {
        await writeFile(file, bytes, { flush: shelf === 'files', mode: 0o600 });
      } catch (error) {
        await store.remove(shelf, key);
        throw error;
      }
      return { key, size: (await stat(file)).size };
    },
    async retire(key) {
      await mkdir(path.join(dataDir, 'retired'), { recursive: true });
      const [file, now] = [store.path('files', key), new Date()];
      await utimes(file, now, now).then(() => rename(file, store.path('retired', key)), nullIfAbsent);
    },
    readEvenIfRetired: async (key) =>
      (await readFile(store.path('files', key)).catch(nullIfAbsent)) ??
      readFile(store.path('retired', key)).catch(nullIfAbsent),
    async putBack(key, bytes) {
      await rename(store.path('files', (await store.put('files', [bytes])).key), store.path('files', key));
    },
    async sweep(shelf, olderThanMs) {
      for (const key of await readdir(path.join(dataDir, shelf)).catch(() => [])) {
        const file = await stat(store.path(shelf, key)).catch(() => null);
        if (file && Date.now() - file.mtimeMs > olderThanMs) await store.remove(shelf, key);
      }
    },
  };
  return store;
}
