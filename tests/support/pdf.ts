import { extractText } from 'unpdf';

/** Each page's text, with every run of spaces and line breaks as one space. */
export async function readPdfPages(bytes: Uint8Array) {
  const { text } = await extractText(new Uint8Array(bytes));
  return text.map((page) => page.replaceAll(/\s+/g, ' '));
}

export const readPdf = async (bytes: Uint8Array) => (await readPdfPages(bytes)).join(' ');
