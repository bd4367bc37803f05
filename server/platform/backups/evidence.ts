// A database from before 0.2.0 names no folder. Its folder is recognised by the files and keys that its rows need.
import { createPublicKey } from 'node:crypto';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { namesIn } from '../../core/folders';
import { createKeyring, keyId, keysFolder } from '../../core/keyring';
import { unseal } from '../../core/secrets';
import type { Db } from '../../db/database';

const SEALED = /(?<=")[\w-]{16}\.[\w-]{22}\.[\w-]+(?=")/g;
const OWN_NAME = /^(keys|files|backups|exports|retired|installation\..*)$/;
const SYSTEM_NAME = /^(\..*|lost\+found)$/;

/** For each attachment, license and sealed password of the database: whether the folder has its file or key. */
export async function findNeeds(db: Db, dataDir: string): Promise<boolean[]> {
  const keys = createKeyring(dataDir);
  const hasKey = (name: string): boolean => existsSync(path.join(keysFolder(dataDir), `${name}.key`));
  const stored = new Set(namesIn(path.join(dataDir, 'files')));
  const signer = hasKey('licenses') && keyId(createPublicKey(keys.get('licenses')));

  const files = await db.selectFrom('files').select('storage_key').execute();
  const licenses = await db.selectFrom('license_texts').select('content').execute();
  const settings = await db.selectFrom('settings').select('value').execute();
  return [
    ...files.map(({ storage_key }) => stored.has(storage_key)),
    ...licenses.map(({ content }) => signer !== false && content.includes(signer)),
    ...settings
      .flatMap(({ value }) => value.match(SEALED) ?? [])
      .map((sealed) => hasKey('secrets') && unseal({ services: { keys } }, sealed) !== null),
  ];
}

export async function looksLikeItsFolder(db: Db, dataDir: string): Promise<boolean> {
  if (!existsSync(dataDir)) return false;
  const needs = await findNeeds(db, dataDir);
  // Most, rather than any: a server once started in the wrong folder may have left a few files there.
  if (needs.length > 0) return needs.filter(Boolean).length > needs.length / 2;
  // The database needs nothing, so it is enough that the folder is not plainly something else's.
  const names = namesIn(dataDir).filter((name) => !SYSTEM_NAME.test(name));
  const isOfOurKind = names.length === 0 || names.some((name) => OWN_NAME.test(name));
  return isOfOurKind && namesIn(path.join(dataDir, 'files')).length === 0;
}
