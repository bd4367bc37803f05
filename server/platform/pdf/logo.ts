import { readFile } from 'node:fs/promises';
import type { Content } from 'pdfmake/interfaces';
import { findRecord } from '../../core/records';
import type { Scope } from '../../core/scope';

const BOX: [number, number] = [150, 40];

/** Only an uploaded PNG, JPEG or SVG can be printed. A logo kept on another site is never fetched. */
export async function loadLogo(scope: Scope, fileId: number | null): Promise<Content | null> {
  const file = fileId && (await findRecord(scope, 'files', fileId));
  if (!file || !/^image\/(png|jpeg|svg\+xml)$/.test(file.type)) return null;
  const bytes = await readFile(scope.services.blobs.path('files', file.storage_key)).catch(() => null);
  if (!bytes) return null;
  if (file.type === 'image/svg+xml') return { svg: bytes.toString(), fit: BOX };
  return { image: `data:${file.type};base64,${bytes.toString('base64')}`, fit: BOX };
}
