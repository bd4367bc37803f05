// The tests' clock. It is loaded into each process from outside, so the product has no code for it.
import path from 'node:path';

/** For Node, and for an Electron that is not packaged. */
export const CLOCK_FLAGS = ['--require', path.join(import.meta.dirname, 'shift-date.cjs')];

/** The environment of processes whose clock reads `time` now, and runs on from there. */
export function clockAt(time: string): Record<string, string> {
  const aheadMs = Math.round(Date.parse(time) - (performance.timeOrigin + performance.now()));
  if (Number.isNaN(aheadMs)) throw new Error(`The clock cannot be set to "${time}".`);
  return {
    TEST_CLOCK_AHEAD_MS: String(aheadMs),
    NODE_OPTIONS: `--require ${JSON.stringify(CLOCK_FLAGS[1])}`,
  };
}
