// pdfmake's browser build, which holds no code to read a file, runs in a thread so that requests go on being answered.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import emoji from '@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf?inline';
import symbols from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?inline';
import library from 'pdfmake/build/pdfmake.min.js?raw';
import fonts from 'pdfmake/build/vfs_fonts.js?raw';
import type { ContentColumns, TDocumentDefinitions } from 'pdfmake/interfaces';
import { COLORS } from './look';
import program from './worker.js?raw';

const TIME_LIMIT_MS = 60_000;

/** Data URLs, by the names that `pdfText` uses. A PDF takes only the glyphs that it draws. */
const fallbackFonts = { Emoji: emoji, Symbols: symbols };

export interface Job {
  /** Data only: a function cannot cross to the thread. */
  definition: TDocumentDefinitions;
  /** Each page's number joins it as a last column. */
  footer: ContentColumns;
}

async function runWorker(job: Job): Promise<Uint8Array> {
  const workerData = { ...job, library, fonts, fallbackFonts, ruleColor: COLORS.rule };
  const worker = new Worker(program, { eval: true, workerData });
  try {
    const [bytes] = await once(worker, 'message', { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    return bytes as Uint8Array;
  } finally {
    await worker.terminate();
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** One document at a time, since a long one takes hundreds of megabytes. */
export function print(job: Job): Promise<Uint8Array> {
  const bytes = queue.then(() => runWorker(job));
  queue = bytes.catch(() => undefined);
  return bytes;
}
