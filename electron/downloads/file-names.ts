import path from 'node:path';

const DOCUMENT_KINDS: Record<string, string> = {
  xlsx: 'Planilha do Excel',
  csv: 'Planilha CSV',
  pdf: 'Documento PDF',
};

const extensionOf = (name: string): string => path.extname(name).slice(1).toLowerCase();

export const isDocument = (name: string): boolean => Object.hasOwn(DOCUMENT_KINDS, extensionOf(name));

/** Whoever uploaded a file chose its name, so it may hold folders, or marks that disguise its extension. */
export const safeFileName = (name: string): string =>
  name.replaceAll(/[<>:"/\\|?*\p{Cc}\p{Cf}]/gu, '_').replaceAll(/^[.\s]+|[.\s]+$/g, '') || 'arquivo';

export function fileNameIn(url: URL): string {
  const name = path.posix.basename(url.pathname);
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export function dialogFilters(name: string): { name: string; extensions: string[] }[] {
  const extension = extensionOf(name);
  return extension
    ? [{ name: DOCUMENT_KINDS[extension] ?? extension.toUpperCase(), extensions: [extension] }]
    : [];
}
