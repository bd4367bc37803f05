import { MAX_IMPORT_BYTES, type ImportKind } from '@shared/domain/import-fields';
import { decodeText } from '../../core/decode-text';
import { unreadable, type Table } from './table';

const SAVE_AS = 'Salve a planilha como XLSX ou CSV.';

/** The bytes say what a file is: its name can lie. */
export async function openTables(bytes: Uint8Array, kind: ImportKind, sheet?: string): Promise<Table[]> {
  if (bytes.length > MAX_IMPORT_BYTES)
    throw unreadable('O arquivo passa de 50 MB. Divida-o em partes menores.');
  const opening = Buffer.from(bytes.subarray(0, 100)).toString('latin1');
  if (opening.startsWith('%PDF')) throw unreadable(`O arquivo é um PDF. ${SAVE_AS}`);
  if (opening.startsWith('\xD0\xCF\x11\xE0'))
    throw unreadable(`O arquivo está no formato antigo do Excel (.xls) ou tem senha. ${SAVE_AS}`);
  if (opening.startsWith('PK\x03\x04')) return (await import('./xlsx')).openXlsx(bytes, kind, sheet);

  const text = await decodeText(bytes);
  // One stray zero byte is forgiven; a picture or a program has many.
  if (opening.startsWith('\x89PNG') || text.slice(0, 4096).split('\0').length > 3)
    throw unreadable(`O arquivo não é uma planilha. ${SAVE_AS}`);
  if (/^\s*(<[!?a-z]|[[{]\s*["{])/i.test(text.slice(0, 100)))
    throw unreadable(`O arquivo é HTML, XML ou JSON. ${SAVE_AS}`);
  return [(await import('./csv')).openCsv(text, kind)];
}
