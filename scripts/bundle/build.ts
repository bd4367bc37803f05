import { rm } from 'node:fs/promises';
import path from 'node:path';
import { build, type InlineConfig } from 'vite';
import { build as buildForElectron } from 'vite-plugin-electron';
import { root } from '../setup/paths.js';
import { Failure, say } from '../setup/report.js';
import { mainBundle, preloadBundle, rendererBundle, serverBundle } from './targets.ts';

const quiet = (config: InlineConfig): InlineConfig => ({ ...config, logLevel: 'warn' });

const builders: Record<string, () => Promise<unknown>> = {
  server: () => build(quiet(serverBundle())),
  electron: async () => {
    await buildForElectron({ vite: quiet(mainBundle()) });
    await buildForElectron({ vite: quiet(preloadBundle()) });
  },
  renderer: () => build(quiet(rendererBundle())),
};

/** Builds the named parts into dist/, or all of them when none is named. */
export async function buildParts(names: string[] = []): Promise<void> {
  const known = Object.keys(builders);
  const parts = names.length > 0 ? names : known;
  const started = performance.now();
  // Vite sets NODE_ENV, which must not leak into the tests or the app that run next.
  const { NODE_ENV } = process.env;
  for (const part of parts) {
    const builder = builders[part];
    if (!builder) throw new Failure(`There is no part "${part}". Choose from: ${known.join(', ')}.`);
    await rm(path.join(root, 'dist', part), { recursive: true, force: true });
    await builder().catch((error: unknown) => {
      throw new Failure(`Could not build ${part}. ${error instanceof Error ? error.message : String(error)}`);
    });
  }
  if (NODE_ENV === undefined) delete process.env.NODE_ENV;
  say(`Built ${parts.join(', ')} in ${((performance.now() - started) / 1000).toFixed(1)} s.`);
}
