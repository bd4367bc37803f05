import os from 'node:os';
import path from 'node:path';
import { buildParts } from '../bundle/build.ts';
import { hasDisplay } from '../setup/desktop.js';
import { electronFlags, provideElectron } from '../setup/electron.js';
import { run } from '../setup/processes.js';
import { say } from '../setup/report.js';

export default async function start(args: string[]): Promise<void> {
  if (!hasDisplay) return serveForBrowser(args);
  const electron = await provideElectron();
  await buildParts();
  await run(electron.executable, ['.', ...electronFlags, ...args]);
}

async function serveForBrowser(args: string[]): Promise<void> {
  await buildParts(['server', 'renderer']);
  const dataHome = process.env.XDG_DATA_HOME || path.join(os.homedir(), '.local/share');
  const data = process.env.EXPEDIENTE_DATA || path.join(dataHome, 'expediente');
  const ownData = args.some((arg) => /^--data(=|$)/.test(arg));
  say(
    `There is no display, so the app is served for a browser${ownData ? '' : `, with its data in ${data}`}.`,
  );
  await run(process.execPath, ['dist/server/cli.js', 'serve', ...(ownData ? [] : ['--data', data]), ...args]);
}
