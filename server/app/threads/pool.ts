// Starts threads as they are needed, and replaces those that long tasks hold, so that a quick read always finds one.
import { availableParallelism } from 'node:os';
import { refusal } from '../../core/refusals';
import type { TaskOptions, Threads } from '../../core/tasks';
import { startThread, type Thread, type ThreadSetup } from './thread';

const MOST_THREADS = 8;
const MOST_HEAVY_TASKS = 3;
/** Kept free of long tasks once reads come here: one for the next to turn out long, and one for everybody else. */
const FOR_QUICK_READS = 2;
const LONG_MS = 200;
const IDLE_MS = 30_000;
const SIZE_FRESH_MS = 2000;

interface Order extends TaskOptions, PromiseWithResolvers<unknown> {
  name: string;
  input: unknown;
  isLong: boolean;
}

export function createPool(
  setup: ThreadSetup,
  hasMuchData: () => Promise<boolean>,
): Threads & { close: () => Promise<void> } {
  const threads = new Set<Thread>();
  /** The last has the warmest caches, and is for quick reads. Heavy tasks take the first. */
  const idle: Thread[] = [];
  const running = new Set<Order>();
  const waiting = new Set<Order>();
  const cores = availableParallelism();
  const size = { isLarge: false, until: 0 };
  let isClosed = false;

  const runningThat = (is: 'isLong' | 'isHeavy'): number => [...running].filter((order) => order[is]).length;
  const mayStart = (order: Order): boolean => !order.isHeavy || runningThat('isHeavy') < MOST_HEAVY_TASKS;

  function wanted(): number {
    const long = runningThat('isLong');
    const quick = Math.min(cores, running.size - long + [...waiting].filter(mayStart).length);
    return Math.min(MOST_THREADS, long + Math.max(quick, size.isLarge ? FOR_QUICK_READS : 0));
  }

  function addThread(): void {
    const thread = startThread(setup);
    threads.add(thread);
    const forget = (): void => {
      threads.delete(thread);
      if (idle.includes(thread)) idle.splice(idle.indexOf(thread), 1);
    };
    thread.ready.then(
      () => {
        void thread.ended.then(forget).then(advance);
        idle.unshift(thread);
        advance();
      },
      (error: unknown) => {
        // Only the next task tries again, or a thread that cannot start would be started for ever.
        forget();
        if (threads.size === 0) refuseWaiting(error);
      },
    );
  }

  function refuseWaiting(error: unknown): void {
    for (const order of waiting) order.reject(error);
    waiting.clear();
  }

  async function carryOut(order: Order, thread: Thread): Promise<void> {
    const { signal } = order;
    // A quick task ends sooner than another thread would start.
    const stopIfAbandoned = (): void => {
      if (signal.aborted && order.isLong) thread.stop(signal.reason);
    };
    const turningLong = setTimeout(() => {
      order.isLong = true;
      stopIfAbandoned();
      advance();
    }, LONG_MS);
    signal.addEventListener('abort', stopIfAbandoned);
    running.add(order);
    await Promise.try(() => thread.run(order.name, order.input, order.onProgress)).then(
      order.resolve,
      order.reject,
    );
    running.delete(order);
    signal.removeEventListener('abort', stopIfAbandoned);
    clearTimeout(turningLong);
    if (!thread.isEnding()) idle.splice(order.isHeavy ? 0 : idle.length, 0, thread);
    advance();
  }

  function advance(): void {
    if (isClosed) return;
    for (const order of waiting) {
      const thread = mayStart(order) && (order.isHeavy ? idle.shift() : idle.pop());
      if (!thread) continue;
      waiting.delete(order);
      void carryOut(order, thread);
    }
    while (threads.size < wanted()) addThread();
  }

  function endSurplus(): void {
    for (const thread of idle.splice(0, threads.size - wanted())) thread.stop();
  }
  const sweeping = setInterval(endSurplus, IDLE_MS).unref();

  return {
    async takeReads() {
      if (size.isLarge || performance.now() < size.until) return size.isLarge;
      size.isLarge = await hasMuchData();
      size.until = performance.now() + SIZE_FRESH_MS;
      return size.isLarge;
    },
    async run({ name }, input, options) {
      options.signal.throwIfAborted();
      if (isClosed) throw refusal(503, 'STOPPED');
      const order: Order = { ...options, ...Promise.withResolvers(), name, input, isLong: options.isHeavy };
      const leaveQueue = (): void => {
        if (waiting.delete(order)) order.reject(options.signal.reason);
      };
      options.signal.addEventListener('abort', leaveQueue, { once: true });
      waiting.add(order);
      advance();
      return order.promise as Promise<never>;
    },
    async close() {
      isClosed = true;
      clearInterval(sweeping);
      refuseWaiting(refusal(503, 'STOPPED'));
      for (const thread of threads) thread.stop();
      await Promise.all([...threads].map(({ ended }) => ended));
    },
  };
}
