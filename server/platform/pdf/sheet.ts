import type { Scope } from '../../core/scope';
import type { Sheet } from '../sheet';
import { pdfDocument } from './document';
import { pdfTable } from './table';

const MAX_PORTRAIT_COLUMNS = 5;

export async function sheetPdf<Row>(scope: Scope, sheet: Sheet<Row>): Promise<Uint8Array> {
  const { title, subtitle, columns } = sheet;
  const orientation = columns.length > MAX_PORTRAIT_COLUMNS ? 'landscape' : 'portrait';
  return pdfDocument(scope, { title, subtitle, orientation, content: [await pdfTable(sheet, orientation)] });
}
