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
const MEMORY_MB = 2048;
/** Starting the thread takes longer than a short document, so it waits this long for the next of a batch. */
const IDLE_MS = 5000;

/** Data URLs, by the names that `pdfText` uses. A PDF takes only the glyphs that it draws. */
const fallbackFonts = { Emoji: emoji, Symbols: symbols };

export interface Job {
  /** Data only: a function cannot cross to the thread. */
  definition: TDocumentDefinitions;
  /** Each page's number joins it as a last column. */
  footer: ContentColumns;
}

let thread: Worker | undefined;
let idle: NodeJS.Timeout | undefined;

async function endThread(): Promise<void> {
  const ending = thread;
  thread = undefined;
  await ending?.terminate();
}

async function runWorker(job: Job): Promise<Uint8Array> {
  clearTimeout(idle);
  const workerData = { library, fonts, fallbackFonts, ruleColor: COLORS.rule };
  thread ??= new Worker(program, {
    eval: true,
    workerData,
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
  });
  try {
    thread.ref();
    thread.postMessage(job, []);
    const [bytes] = await once(thread, 'message', { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    thread.unref();
    idle = setTimeout(() => void endThread(), IDLE_MS).unref();
    return bytes as Uint8Array;
  } catch (error) {
    await endThread();
    throw error;
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** One document at a time, since a long one takes hundreds of megabytes. */
export function print(job: Job): Promise<Uint8Array> {
  const bytes = queue.then(() => runWorker(job));
  queue = bytes.catch(() => undefined);
  return bytes;
}
