import { randomUUID } from 'node:crypto';
import { open, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { fail, type Failed } from '@shared/client/results';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Writes beside the target and then renames, so that a failure leaves no half file and spares the old one. */
export async function writeWhole(target: string, chunks: Chunks): Promise<void> {
  const partial = path.join(path.dirname(target), `.${randomUUID()}.part`);
  const file = await open(partial, 'wx');
  try {
    try {
      for await (const chunk of chunks) await file.appendFile(chunk);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}

const CAUSES: [RegExp, string][] = [
  [/ENOSPC|EDQUOT/, 'o disco está cheio. Libere espaço ou escolha outro local'],
  [/EBUSY/, 'o arquivo está aberto em outro programa. Feche-o ou escolha outro nome'],
  [/EACCES|EPERM|EROFS/, 'não há permissão para gravar ali, ou o arquivo está aberto. Escolha outro local'],
  [/ENOENT|ENOTDIR/, 'a pasta escolhida não existe mais. Escolha outro local'],
  [/EISDIR|ENOTEMPTY/, 'já existe uma pasta com esse nome. Escolha outro nome'],
  [/ENAMETOOLONG/, 'o nome é longo demais. Escolha outro nome'],
];

/** Null when the error did not come from the disk. */
export function diskFailure(error: unknown, name: string): Failed | null {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return null;
  const code = String(error.code);
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? `o disco respondeu com o erro ${code}`;
  return fail('NOT_SAVED', `Não foi possível salvar "${name}": ${cause}.`);
}
