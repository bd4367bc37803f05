// The entry point of every npm script: `node scripts/run.js COMMAND [ARGS]`.
// It and setup/ are plain JavaScript with no dependencies, because they run before Node 24 and
// node_modules exist. The commands themselves are TypeScript, which Node 24 runs as it is.
import path from 'node:path';
import { installDependencies } from './setup/dependencies.js';
import { nodeIsCurrent, provideNode } from './setup/node.js';
import { exitCodeOf } from './setup/processes.js';
import { Failure, say } from './setup/report.js';

const [name = '', ...args] = process.argv.slice(2);

try {
  if (nodeIsCurrent) {
    await installDependencies();
    /** @type {{ default: (args: string[]) => Promise<void> }} */
    const command = await import(`./commands/${name}.ts`);
    await command.default(args);
  } else {
    const node = await provideNode();
    process.env.PATH = `${path.dirname(node)}${path.delimiter}${process.env.PATH}`;
    process.exitCode = await exitCodeOf(node, process.argv.slice(1));
  }
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  if (error.message) say(error.message);
  // Not `process.exitCode`: electron-builder's clean-up hook ends a process that runs out of work with code 0.
  process.exit(error.exitCode);
}
