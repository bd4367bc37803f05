import { build, type Configuration } from 'electron-builder';
import { buildParts } from '../bundle/build.ts';
import { provideElectron } from '../setup/electron.js';
import { root } from '../setup/paths.js';
import { Failure, say } from '../setup/report.js';

/** With no feed the app never looks for updates. Null also stops the packager from guessing one from the git remote. */
function updateFeed(): Pick<Configuration, 'publish'> {
  const url = process.env.EXPEDIENTE_UPDATE_URL;
  if (!url) return { publish: null };
  if (URL.parse(url)?.protocol !== 'https:')
    throw new Failure('EXPEDIENTE_UPDATE_URL must be an https address.');
  return { publish: { provider: 'generic', url } };
}

/** Builds this system's installers into release/, or with `--dir` only the unpacked app. */
export default async function packageApp(args: string[]): Promise<void> {
  const unknown = args.find((arg) => arg !== '--dir');
  if (unknown) throw new Failure(`Unknown option ${unknown}. The only one is --dir.`);
  const feed = updateFeed();
  const electron = await provideElectron();
  await buildParts();

  if (electron.official && args.length === 0) {
    await build({ projectDir: root, publish: 'never', config: feed });
    return;
  }
  if (!electron.official) say('Installers need the official Electron. Building only the unpacked app.');
  await build({
    projectDir: root,
    publish: 'never',
    dir: true,
    config: {
      ...feed,
      electronDist: electron.dir,
      electronVersion: electron.version,
      // Playwright drives the app through the inspector, which releases turn off.
      electronFuses: { enableNodeCliInspectArguments: true },
    },
  });
}
