import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './paths.js';
import { run } from './processes.js';

/**
 * Runs an installed package's command on this Node, with no shell, so arguments arrive intact on any system.
 * @param {string} packageName
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<void>}
 */
export function runTool(packageName, args, env = process.env) {
  const dir = path.join(root, 'node_modules', packageName);
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(path.join(dir, 'package.json'), 'utf8'));
  const script = typeof bin === 'string' ? bin : (bin[packageName] ?? Object.values(bin)[0] ?? '');
  return run(process.execPath, [path.join(dir, script), ...args], { env });
}
