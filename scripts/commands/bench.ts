import { globSync } from 'node:fs';
import path from 'node:path';
import { buildParts } from '../bundle/build.ts';
import { root } from '../setup/paths.js';
import { Failure } from '../setup/report.js';
import { packaged, playwright } from './test.ts';

const FOLDER = path.join(root, 'tests/bench');
const ENDING = '.bench.ts';

/** Runs the benchmarks named, or all of them, against the built app; with `desktop`, the packaged one. */
export default async function bench(names: string[]): Promise<void> {
  const known = globSync(`*${ENDING}`, { cwd: FOLDER }).map((file) => path.basename(file, ENDING));
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Failure(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  const args = ['--config', FOLDER, ...names.map((name) => `bench/${name}${ENDING}`)];
  const needsPackage = names.length === 0 || names.includes('desktop');
  if (needsPackage && process.platform === 'linux') return packaged(args);
  await buildParts();
  await playwright(args);
}
