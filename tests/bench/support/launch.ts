// Playwright's own launch holds the app back and instruments it, so this one only asks the page one question.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMs, pssMegabytes } from './processes';

export interface Subject {
  executablePath: string;
  args: string[];
  /** Runs in the page. */
  isReady: () => boolean;
}

const LIMIT_MS = 30_000;
const RETRY_MS = 25;

async function debuggerHost(input: NodeJS.ReadableStream, signal: AbortSignal) {
  for await (const [line] of on(createInterface({ input }), 'line', { signal })) {
    const host = /^DevTools listening on ws:\/\/([^/]+)/.exec(line)?.[1];
    if (host) return host;
  }
}

/** The instant after the first frame in which the page is ready. Nothing, if it has yet to load. */
async function askPage(host: string, isReady: Subject['isReady'], signal: AbortSignal) {
  const targets = await (await fetch(`http://${host}/json/list`, { signal })).json();
  const page = targets.find(({ type, url }) => type === 'page' && url);
  if (!page) return undefined;
  const socket = new WebSocket(page.webSocketDebuggerUrl);
  await once(socket, 'open', { signal });
  const expression = `new Promise(function check(resolve) {
    requestAnimationFrame(() => (${String(isReady)})() ? setTimeout(() => resolve(Date.now())) : check(resolve));
  })`;
  socket.send(
    JSON.stringify({ id: 1, method: 'Runtime.evaluate', params: { expression, awaitPromise: true } }),
  );
  const [{ data }] = await once(socket, 'message', { signal });
  socket.close();
  return JSON.parse(data).result?.result.value as number | undefined;
}

/** Time and CPU until the page is ready, and memory `settleMs` later. */
export async function measureLaunch({ executablePath, args, isReady }: Subject, settleMs = 0) {
  const signal = AbortSignal.timeout(LIMIT_MS);
  const began = Date.now();
  const app = spawn(executablePath, [...args, '--remote-debugging-port=0'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(app, 'exit');
  try {
    const host = await debuggerHost(app.stderr, signal);
    let readyAt: number | undefined;
    while (!(readyAt = await askPage(host, isReady, signal))) await sleep(RETRY_MS);
    const cpu = cpuMs(app.pid!);
    await sleep(settleMs);
    return { ms: readyAt - began, cpu, megabytes: pssMegabytes(app.pid!) };
  } finally {
    app.kill();
    await exited;
  }
}
