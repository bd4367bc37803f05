// A backup is a gzipped tar: `manifest.json`, `tables/TABLE/N.json`, `keys/NAME`, `files/KEY`, and `end.json`.
import * as v from 'valibot';
import { StartupError } from '../../core/startup-error';

export const MANIFEST = 'manifest.json';
export const END = 'end.json';

/** Larger than any upload or batch of rows, and small enough to hold in memory. */
export const MOST_ENTRY_BYTES = 128 * 1024 * 1024;

const name = v.pipe(v.string(), v.regex(/^\w+$/));

export const manifest = v.object({
  product: v.literal('expediente'),
  format: v.number(),
  version: v.string(),
  created_at: v.number(),
  migrations: v.array(v.string()),
  tables: v.array(v.object({ name, columns: v.array(name) })),
  last_ids: v.record(name, v.number()),
});
export type Manifest = v.InferOutput<typeof manifest>;

export const FORMAT = 1;

/** What came before it, so that a reader knows that nothing is missing. */
export const contents = v.object({ rows: v.number(), files: v.number(), keys: v.number() });
export type Contents = v.InferOutput<typeof contents>;

export type Row = (string | number | null)[];

export class BadArchive extends StartupError {}

export const notABackup = (): Error => new BadArchive('Este arquivo não é um backup do Expediente.');

export const damaged = (cause?: unknown): Error =>
  new BadArchive('Este backup está incompleto ou danificado. Use outra cópia.', { cause });

export const inconsistent = (cause?: unknown): Error =>
  new BadArchive(
    'Este backup tem registros inválidos ou que não combinam entre si. Nada foi alterado. Use outra cópia.',
    { cause },
  );

export const tooNew = (): Error =>
  new BadArchive(
    'Este backup foi feito por uma versão mais nova do Expediente. Atualize o programa para restaurá-lo.',
  );
