import { createHash, randomBytes, type KeyObject } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** The installation's secret keys. They live in the data folder, so a database dump alone holds none. */
export interface Keyring {
  /** The named key, made on first use: 32 random bytes unless `create` says otherwise. */
  get: (name: string, create?: () => Buffer) => Buffer;
}

export const keysFolder = (dataDir: string): string => path.join(dataDir, 'keys');

// Linking fails when the name exists, so of two processes starting together one key wins, and whole.
function createOnce(file: string, key: Buffer): void {
  const draft = `${file}.${randomBytes(6).toString('hex')}`;
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(draft, key, { mode: 0o600, flush: true });
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

export function createKeyring(dataDir: string): Keyring {
  const loaded = new Map<string, Buffer>();
  return {
    get(name, create = () => randomBytes(32)) {
      const file = path.join(keysFolder(dataDir), `${name}.key`);
      if (!loaded.has(name) && !existsSync(file)) createOnce(file, create());
      const key = loaded.get(name) ?? readFileSync(file);
      loaded.set(name, key);
      return key;
    },
  };
}

/** Tells another installation's license from a changed one. It proves nothing by itself. */
export const keyId = (publicKey: KeyObject): string =>
  createHash('sha256')
    .update(publicKey.export({ type: 'spki', format: 'der' }))
    .digest('hex')
    .slice(0, 16);
