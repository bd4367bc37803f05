import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { toolchain } from './paths.js';
import { isOnPath, run } from './processes.js';
import { Failure, say } from './report.js';

const requiredMajor = 24;

export const nodeIsCurrent = Number.parseInt(process.versions.node, 10) >= requiredMajor;

/**
 * Gives the path of a Node that can run the project, installing one in the toolchain cache if need be.
 * @returns {Promise<string>}
 */
export async function provideNode() {
  const prefix = path.join(toolchain, 'node');
  const node = path.join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  if (existsSync(node)) return node;
  if (!isOnPath('micromamba')) {
    throw new Failure(
      `Expediente needs Node ${requiredMajor} or later, and this is ${process.version}. ` +
        'Install it from https://nodejs.org and run the command again.',
    );
  }
  say(`This is Node ${process.version}. Installing Node ${requiredMajor} from conda-forge in ${prefix}.`);
  try {
    await run('micromamba', ['create', '-yq', '-p', prefix, '-c', 'conda-forge', `nodejs=${requiredMajor}`]);
  } catch (error) {
    rmSync(prefix, { recursive: true, force: true });
    throw error;
  }
  return node;
}
