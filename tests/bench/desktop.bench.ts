import { cp } from 'node:fs/promises';
import path from 'node:path';
import type { CDPSession, Page } from 'playwright/test';
import { appCommand, bareElectron, electronFlags } from '../e2e/kit/electron';
import { expect, test } from '../e2e/kit/fixtures';
import { measureLaunch, type Subject } from './support/launch';
import { summarise } from './support/timing';

const LAUNCHES = 11;
/** Past the first run of the server's jobs. */
const SETTLE_MS = 10_000;
const SCREENS = [
  '/activities',
  '/tickets',
  '/clients',
  '/projects',
  '/contracts',
  '/expenses',
  '/profile',
  '/users',
  '/clients/create',
  '/timer',
];
const WARM_UP_NAVIGATIONS = 100;
const NAVIGATIONS = 500;

test.skip(process.platform !== 'linux', 'It reads /proc');

const median = (samples: number[]) => summarise(samples).median;

/** On a copy of Electron, since PSS falls when another program runs from the same files. */
async function emptyApp(folder: string): Promise<Subject> {
  await cp(path.dirname(bareElectron()), folder, { recursive: true, dereference: true });
  return {
    executablePath: path.join(folder, path.basename(bareElectron())),
    args: [
      path.join(import.meta.dirname, 'support/empty-app/main.js'),
      ...electronFlags(path.join(folder, 'user-data')),
    ],
    isReady: () => document.title === 'Ready',
  };
}

function compare(name: string, ours: number, empty: number) {
  console.log(`${name}: ${ours.toFixed(0)} against ${empty.toFixed(0)}, ${(ours / empty).toFixed(2)} times`);
  return ours / empty;
}

test('launch and memory stay close to those of an empty window', async ({ openExample, newFolder }) => {
  const prepared = await openExample('consultant');
  await prepared.quit();
  const app: Subject = {
    ...appCommand(electronFlags(prepared.userData)),
    // The timer starts from cached projects and a queue, so it is usable before the server answers.
    isReady: () =>
      [...document.querySelectorAll('button')].some(
        (each) => each.textContent === 'Iniciar' && !each.disabled,
      ),
  };
  // The last week is kept on this computer. The rest waits for the server.
  const withHistory: Subject = { ...app, isReady: () => document.querySelector('main section li') !== null };
  const withServer: Subject = {
    ...app,
    isReady: () => document.querySelector('main')?.textContent.includes('Ver Mais') === true,
  };
  const empty = await emptyApp(await newFolder());

  const rounds = [];
  for (let round = 0; round <= LAUNCHES; round++) {
    const settleMs = round === LAUNCHES ? SETTLE_MS : 500;
    rounds.push([
      await measureLaunch(app, settleMs),
      await measureLaunch(empty, settleMs),
      await measureLaunch(withHistory),
      await measureLaunch(withServer),
    ]);
  }
  // The first round fills the caches.
  const medians = (figure: 'ms' | 'cpu', subject = 0) =>
    [subject, 1].map((side) => median(rounds.slice(1).map((round) => round[side][figure]))) as [
      number,
      number,
    ];
  const [ours, theirs] = rounds.at(-1);

  expect.soft(compare('Launch with the history, ms', ...medians('ms', 2)), 'history').toBeLessThan(1.6);
  compare("Launch with the server's reply, ms", ...medians('ms', 3));
  compare('CPU to launch, ms', ...medians('cpu'));
  expect.soft(compare('Launch, ms', ...medians('ms')), 'launch').toBeLessThan(1.25);
  expect.soft(compare('Memory, MB', ours.megabytes, theirs.megabytes), 'memory').toBeLessThan(1.4);
});

/**
 * Goes round the screens. `painted` runs until after the first frame with the new heading and no placeholder, and
 * `refreshed` until the server's new reply shows too.
 */
const navigate = (page: Page, count: number) =>
  page.evaluate(
    async (routes) => {
      const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
      const heading = () => document.querySelector('main h1');
      // The first task after the frame: a timeout would queue behind the work that follows it.
      const drawn = (began: number): Promise<number> =>
        scheduler.postTask(() => performance.now() - began, { priority: 'user-blocking' });
      const times: { route: string; painted: number; refreshed: number }[] = [];
      for (const route of routes) {
        const [previous, began] = [heading(), performance.now()];
        history.pushState(null, '', route);
        dispatchEvent(new PopStateEvent('popstate'));
        do await frame();
        while (!heading() || heading() === previous || document.querySelector('.mantine-Skeleton-root'));
        const painted = drawn(began);
        while (document.querySelector('[aria-busy=true]')) await frame();
        times.push({ route: location.pathname, refreshed: await drawn(began), painted: await painted });
        // The screen's refresh is not to be charged to the next one.
        await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 100 }));
      }
      return times;
    },
    Array.from({ length: count }, (_, index) => SCREENS[index % SCREENS.length]),
  );

async function retained(page: Page, devtools: CDPSession) {
  await page.waitForTimeout(1000);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return { heapKilobytes: Math.round(usedSize / 1024), nodes, listeners: jsEventListeners };
}

test('a visited screen paints at once, and navigating leaks nothing', async ({ openExample }) => {
  const { page } = await openExample();
  await page.getByRole('button', { name: 'Ver Mais' }).waitFor();
  const devtools = await page.context().newCDPSession(page);
  await navigate(page, WARM_UP_NAVIGATIONS);
  const before = await retained(page, devtools);
  const times = await navigate(page, NAVIGATIONS);
  const after = await retained(page, devtools);

  for (const screen of SCREENS) {
    const visits = times.filter(({ route }) => route === screen);
    const painted = median(visits.map((visit) => visit.painted));
    const refreshed = median(visits.map((visit) => visit.refreshed));
    console.log(`${screen}: painted in ${painted.toFixed(0)} ms, refreshed in ${refreshed.toFixed(0)} ms`);
    expect.soft(painted, screen).toBeLessThan(50);
  }
  console.table({ before, after });
  // V8 goes on compiling hot code, which lives in the heap too.
  expect.soft(after.heapKilobytes, 'heap').toBeLessThan(before.heapKilobytes * 1.1);
  expect.soft(after.nodes, 'nodes').toBeLessThanOrEqual(before.nodes);
  expect.soft(after.listeners, 'listeners').toBeLessThanOrEqual(before.listeners);
});
