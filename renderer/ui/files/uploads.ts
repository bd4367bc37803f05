import { LIMITS, uploadTooLarge } from '@shared/api/core/limits';
import type { Upload } from '@shared/api/core/request';
import { CallError } from '../../stores/ask';

const refusal = (message: string): CallError =>
  new CallError({ status: 400, code: 'BAD_FILE', message, fields: [] });

/** Reads chosen files for an upload. One that is too large is refused before it is read. */
export async function toUploads(files: File[], limit: number = LIMITS.uploadBytes): Promise<Upload[]> {
  const tooLarge = files.find(({ size }) => size > limit);
  if (tooLarge) throw refusal(uploadTooLarge(tooLarge.name, limit));
  return Promise.all(
    files.map(async (file) => {
      const bytes = await file.arrayBuffer().catch(() => {
        throw refusal(`Não foi possível ler "${file.name}". Se for uma pasta, escolha os arquivos dela.`);
      });
      return { name: file.name, type: file.type, bytes: new Uint8Array(bytes) };
    }),
  );
}
