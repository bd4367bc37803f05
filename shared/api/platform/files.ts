import * as v from 'valibot';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { form, optionalText, text } from '../core/fields';
import { listQuery } from '../core/lists';

/** Only files uploaded to this folder are public. */
export const LOGO_DIR = 'company/logos';

export const storedFile = v.object({
  id: v.number(),
  name: v.string(),
  type: v.string(),
  size: v.number(),
  /** Absolute and short-lived: read the record again for a fresh one. */
  url: v.string(),
  created_at: v.string(),
});
export type StoredFile = v.InferOutput<typeof storedFile>;

/** These calls reach only the caller's own uploads. Anyone else gets a file through the record that it is attached to. */
export const files = {
  ...crud({
    path: 'files',
    noun: "caller's own files",
    access: { all: 'signed-in' },
    record: storedFile,
    form: form({ name: text('Nome é requerido') }),
    query: listQuery(['name', 'created_at', 'id'], {}),
  }),
  create: endpoint({
    method: 'POST',
    path: 'files',
    summary: 'Upload files. Each item repeats its fields under `file`, as the specification reads both ways',
    access: 'signed-in',
    upload: true,
    body: form({ dir: optionalText() }),
    response: v.array(v.object({ ...storedFile.entries, file: storedFile })),
    status: 201,
  }),
};
