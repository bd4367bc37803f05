import type { ExportFormat } from '@shared/api/core/endpoint';
import type { ExportFile } from '../../http/route';
import { gridOf, type Sheet } from '../sheet';

/** Writes a table as XLSX, CSV or PDF, with a last row of totals where a column asks for one. */
export async function sheetFile<Row>(format: ExportFormat, sheet: Sheet<Row>): Promise<ExportFile> {
  const name = `${sheet.title.toLowerCase().replaceAll(' ', '-')}.${format}`;
  if (format === 'csv') return { name, bytes: (await import('./csv')).csvBytes(gridOf(sheet)) };
  if (format === 'xlsx') return { name, bytes: (await import('./xlsx')).xlsxBytes(gridOf(sheet)) };
  const { sheetPdf } = await import('../pdf/sheet');
  return { name, bytes: async (scope) => [await sheetPdf(scope, sheet)] };
}
