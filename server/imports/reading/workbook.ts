// Looks an XLSX over before it is unpacked: its sizes, its tabs and its date system.
import { strFromU8, unzipSync, type UnzipFileInfo } from 'fflate';
import { Parser } from 'htmlparser2';
import { InvalidInput } from '../../core/refusals';
import { isSheetIntact } from './intact';
import { unreadable } from './table';

const MB = 1024 * 1024;
const WORKBOOK = /^xl\/workbook\d*\.xml$/;
const SHEET = /worksheets\/[^/]+\.xml$/;
const MAX_UNPACKED = 300 * MB;
/** Sheets are streamed, but texts and styles are loaded whole. */
const MAX_LOADED_PART = 40 * MB;
/** Real sheets pack about 15 to 1. */
const MAX_RATIO = 200;

export const damaged = (): InvalidInput =>
  unreadable('O arquivo XLSX está incompleto ou danificado. Baixe-o ou salve-o de novo.');

export const tooLarge = (): InvalidInput =>
  unreadable('A planilha é grande demais depois de descompactada. Divida-a ou salve-a como CSV.');

/** Declared sizes can be trusted as limits, because the sheet reader stops a part that outgrows its own. */
function checkSize({ name, size, originalSize }: UnzipFileInfo): void {
  if (size > originalSize * 1.1 + 64) throw damaged();
  const limit = SHEET.test(name) || name.includes('/media/') ? MAX_UNPACKED : MAX_LOADED_PART;
  if (originalSize > limit || originalSize > Math.max(10 * MB, size * MAX_RATIO)) throw tooLarge();
  if (WORKBOOK.test(name) && size > MB / 4) throw tooLarge();
}

async function workbookXml(bytes: Uint8Array): Promise<string> {
  const sheets: UnzipFileInfo[] = [];
  let unpacked = 0;
  let isOpenDocument = false;
  let found = false;
  const [xml] = Object.values(
    unzipSync(bytes, {
      filter(part) {
        checkSize(part);
        unpacked += part.originalSize;
        if (unpacked > MAX_UNPACKED) throw tooLarge();
        if (SHEET.test(part.name)) sheets.push(part);
        isOpenDocument ||= part.name === 'content.xml';
        if (found || !WORKBOOK.test(part.name)) return false;
        found = true;
        return true;
      },
    }),
  );
  for (const sheet of sheets) if (!(await isSheetIntact(bytes, sheet))) throw damaged();
  if (xml) return strFromU8(xml);
  const what = isOpenDocument
    ? 'está no formato do LibreOffice (.ods)'
    : 'é um ZIP, mas não uma planilha XLSX';
  throw unreadable(`O arquivo ${what}. Salve a planilha como XLSX ou CSV.`);
}

export async function surveyWorkbook(bytes: Uint8Array): Promise<{ sheets: string[]; from1904: boolean }> {
  const survey = { sheets: [] as string[], from1904: false };
  const onopentag = (tag: string, { name, state, date1904 }: Record<string, string>): void => {
    if (/(^|:)sheet$/.test(tag) && name && (state ?? 'visible') === 'visible') survey.sheets.push(name);
    if (date1904 === '1' || date1904 === 'true') survey.from1904 = true;
  };
  try {
    new Parser({ onopentag }, { xmlMode: true }).end(await workbookXml(bytes));
  } catch (error) {
    throw error instanceof InvalidInput ? error : damaged();
  }
  if (survey.sheets.length === 0) throw damaged();
  return survey;
}
