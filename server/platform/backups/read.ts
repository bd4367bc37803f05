import { createReadStream } from 'node:fs';
import { access } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import * as v from 'valibot';
import { StartupError } from '../../core/startup-error';
import {
  BadArchive,
  contents,
  damaged,
  END,
  FORMAT,
  manifest,
  MANIFEST,
  MOST_ENTRY_BYTES,
  notABackup,
  tooNew,
  type Contents,
  type Manifest,
  type Row,
} from './format';

export type Part =
  | { kind: 'manifest'; manifest: Manifest }
  | { kind: 'rows'; table: string; rows: Row[] }
  | { kind: 'files' | 'keys'; name: string; bytes: Buffer };

/** A name that could reach outside its folder matches none of these. */
const PART_NAME = /^(?:tables\/(?<table>\w+)\/\d+\.json|(?<kind>files|keys)\/(?<name>\w[\w.-]*))$/;

async function* entriesOf(file: string): AsyncIterable<{ path: string; bytes: Buffer }> {
  const archive = extract();
  // A failure anywhere in the pipeline destroys the archive, and so surfaces in the loop.
  pipeline(createReadStream(file), createGunzip(), archive as unknown as NodeJS.WritableStream, () => {});
  for await (const entry of archive) {
    if (entry.header.size > MOST_ENTRY_BYTES) throw new RangeError(`${entry.header.name} is too large`);
    yield { path: entry.header.name, bytes: await buffer(entry as AsyncIterable<Buffer>) };
  }
}

const parseJson = (bytes: Buffer): unknown => JSON.parse(bytes.toString('utf8'));

function parseManifest(path: string, bytes: Buffer): Manifest {
  const parsed = path === MANIFEST ? parseJson(bytes) : null;
  if (!v.is(v.pick(manifest, ['product', 'format']), parsed)) throw notABackup();
  if (parsed.format > FORMAT) throw tooNew();
  return v.parse(manifest, parsed);
}

function parsePart(path: string, bytes: Buffer): Exclude<Part, { kind: 'manifest' }> {
  const { table, kind, name } = PART_NAME.exec(path)?.groups ?? {};
  if (table) return { kind: 'rows', table, rows: parseJson(bytes) as Row[] };
  if (name && (kind === 'files' || kind === 'keys')) return { kind, name, bytes };
  throw damaged();
}

/** The manifest comes first. Only a loop that runs to the end knows that the archive is whole. */
export async function* readArchive(file: string): AsyncIterable<Part> {
  await access(file).catch(() => {
    throw new StartupError(`O arquivo ${file} não existe ou não pode ser lido.`);
  });
  const seen: Contents = { rows: 0, files: 0, keys: 0 };
  let [isOurs, isWhole] = [false, false];
  try {
    for await (const { path, bytes } of entriesOf(file)) {
      if (!isOurs) {
        const found = parseManifest(path, bytes);
        isOurs = true;
        yield { kind: 'manifest', manifest: found };
      } else if (path === END) {
        const { rows, files, keys } = v.parse(contents, parseJson(bytes));
        isWhole = rows === seen.rows && files === seen.files && keys === seen.keys;
      } else {
        const part = parsePart(path, bytes);
        seen[part.kind] += part.kind === 'rows' ? part.rows.length : 1;
        isWhole = false;
        yield part;
      }
    }
  } catch (error) {
    if (error instanceof BadArchive) throw error;
    throw isOurs || (error as { code?: string }).code === 'Z_BUF_ERROR' ? damaged(error) : notABackup();
  }
  if (!isWhole) throw isOurs ? damaged() : notABackup();
}

/** Reads all of it, which checks gzip's checksum and the counts at its end. */
export async function verifyArchive(file: string): Promise<Manifest> {
  let found: Manifest | undefined;
  for await (const part of readArchive(file)) if (part.kind === 'manifest') found = part.manifest;
  if (!found) throw notABackup();
  return found;
}

/** Which installation it is a backup of. */
export async function archivedInstallation(file: string): Promise<string | undefined> {
  for await (const part of readArchive(file)) {
    if (part.kind !== 'rows' || part.table !== 'settings') continue;
    const [, value] = part.rows.find(([name]) => name === 'installation_id') ?? [];
    if (value) return JSON.parse(String(value)) as string;
  }
  return undefined;
}
