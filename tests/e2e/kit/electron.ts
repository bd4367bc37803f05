import path from 'node:path';
import { _electron } from 'playwright/test';
import { CLOCK_FLAGS } from '../../support/clock';

export const root = path.join(import.meta.dirname, '../../..');

const { EXPEDIENTE_PACKAGED_APP, EXPEDIENTE_ELECTRON, ELECTRON_OVERRIDE_DIST_PATH } = process.env;

// No network has this scheme, so no app that a test or benchmark starts downloads a spelling dictionary.
process.env.EXPEDIENTE_DICTIONARY_URL = 'none://dictionaries/';

/** Another build of the app to test: a folder with package.json, dist/ and resources/. */
export const appFolder = process.env.EXPEDIENTE_APP_FOLDER ?? root;

export function bareElectron(): string {
  const executable =
    EXPEDIENTE_ELECTRON ??
    (ELECTRON_OVERRIDE_DIST_PATH && path.join(ELECTRON_OVERRIDE_DIST_PATH, 'electron'));
  if (!executable) throw new Error('No Electron to test with. Run these tests with `npm test -- e2e`.');
  return executable;
}

export function electronFlags(userData: string, passwordStore = 'gnome-libsecret'): string[] {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return [`--user-data-dir=${userData}`, `--password-store=${passwordStore}`, ...asRoot];
}

export const appCommand = (flags: string[]) =>
  EXPEDIENTE_PACKAGED_APP
    ? { executablePath: EXPEDIENTE_PACKAGED_APP, args: flags }
    : { executablePath: bareElectron(), args: [appFolder, ...flags] };

/** Given no `executablePath`, Playwright would replace the keyring with plain text. */
export const launchElectron = (command: ReturnType<typeof appCommand>, env: Record<string, string> = {}) =>
  _electron.launch({
    ...command,
    args: [...(process.env.TEST_CLOCK_AHEAD_MS ? CLOCK_FLAGS : []), ...command.args],
    env: { ...(process.env as Record<string, string>), ...env },
    timeout: 90_000,
  });
