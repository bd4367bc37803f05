import type { IncomingMessage } from 'node:http';
import { Busboy, type BusboyHeaders, type BusboyInstance } from '@fastify/busboy';
import { LIMITS, uploadTooLarge } from '@shared/api/core/limits';
import type { BlobStore } from '../core/blob-store';
import { invalid, refusal } from '../core/refusals';
import { storableText } from './input';
import type { ReceivedFile } from './route';

const MAX_FILES = 20;
const MAX_NAME_LENGTH = 200;

const malformed = (): Error =>
  invalid('files', 'O envio chegou incompleto ou fora do formato multipart/form-data');

const tooLarge = (message: string): Error => refusal(413, 'TOO_LARGE', message);

/** The end of a long name is kept, because it has the extension. */
export const cleanFileName = (name: string | undefined): string =>
  storableText(
    (name ?? '')
      .replaceAll(/[\p{Cc}/\\]/gu, '')
      .trim()
      .slice(-MAX_NAME_LENGTH),
  ).replace(/^\.*$/, 'arquivo');

function createParser(incoming: IncomingMessage, fileSize: number): BusboyInstance {
  const limits = { fileSize, files: MAX_FILES, fields: 50, fieldSize: LIMITS.jsonBytes };
  try {
    return new Busboy({ headers: incoming.headers as BusboyHeaders, limits });
  } catch {
    throw malformed();
  }
}

/** Streams each file to disk, into `received`, and stops at the first byte past a limit. Returns the other fields. */
export async function receiveUploads(
  incoming: IncomingMessage,
  blobs: BlobStore,
  received: ReceivedFile[],
  fileLimit: number,
): Promise<Record<string, string>> {
  const tooLargeTogether = (): Error =>
    tooLarge(`Os arquivos passam do limite de ${fileLimit / 2 ** 20} MB cada, ou de 100 MB por envio.`);
  if (Number(incoming.headers['content-length']) > LIMITS.uploadRequestBytes) throw tooLargeTogether();
  const parser = createParser(incoming, fileLimit);
  const fields = new Map<string, string>();
  const writes: Promise<unknown>[] = [];
  const interrupts: (() => void)[] = [];
  const parsed = Promise.withResolvers<void>();

  parser.on('field', (name, value) => fields.set(name, storableText(value)));
  parser.on('file', (_field, stream, fileName, _encoding, type) => {
    const file: ReceivedFile = { key: '', name: cleanFileName(fileName), type, size: 0, kept: false };
    received.push(file);
    stream.on('limit', () => parsed.reject(tooLarge(uploadTooLarge(file.name, fileLimit))));
    // The parser reports a cut-off part on the stream too, perhaps before anything reads it.
    stream.on('error', () => parsed.reject(malformed()));
    interrupts.push(() => stream.destroy(malformed()));
    // A failed write must not destroy the stream, or a full disk would pass for a cut-off upload.
    const bytes = stream.iterator({ destroyOnReturn: false });
    writes.push(blobs.put('files', bytes).then((blob) => Object.assign(file, blob), parsed.reject));
  });
  parser.on('filesLimit', () =>
    parsed.reject(tooLarge(`Envie no máximo ${MAX_FILES} arquivos de cada vez.`)),
  );
  parser.on('error', () => parsed.reject(malformed()));
  incoming.on('error', () => parsed.reject(malformed()));
  parser.on('finish', () => void Promise.all(writes).then(() => parsed.resolve()));
  incoming.pipe(parser);
  // A chunked request states no length.
  let size = 0;
  incoming.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size > LIMITS.uploadRequestBytes) parsed.reject(tooLargeTogether());
  });

  try {
    await parsed.promise;
  } catch (error) {
    incoming.unpipe(parser);
    for (const interrupt of interrupts) interrupt();
    await Promise.all(writes);
    throw error;
  }
  if (received.length === 0) throw invalid('files', 'Escolha ao menos um arquivo', 'required');
  return Object.fromEntries(fields);
}
