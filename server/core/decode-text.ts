/** What programs in Brazil write. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** The text of a file made by another program, less its byte-order mark. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  // The whole file counts, since its first accent may be in the last row.
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // The decoder tells UTF-16's byte order better. What is no text has no encoding, and its reader refuses it.
  return iconv.decode(bytes, encoding?.replace(/-[lb]e$/, '') ?? 'windows-1252');
}
