import { powerMonitor } from 'electron';

const POLL_MS = 60_000;

/** Runs `check` each minute and when the screen unlocks, never twice at once. */
export function poll(check: () => Promise<void>): void {
  let checking: Promise<void> | undefined;
  const run = (): void => void (checking ??= check().finally(() => (checking = undefined)));
  setInterval(run, POLL_MS);
  powerMonitor.on('unlock-screen', run);
}
