import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import { autostartEntry } from './autostart-entry';
import { isAutostartOn, isLoginItemOn } from './login-state';

const HIDDEN = '--hidden';
/** Without these the app would start on other data, or not at all. */
const KEPT_SWITCHES = /^--(?:password-store=|no-sandbox$)/;

const autostartFile = (): string => path.join(app.getPath('appData'), 'autostart', 'expediente.desktop');

const launchArguments = (): string[] => [
  ...(app.isPackaged ? [] : [app.getAppPath()]),
  ...(app.commandLine.hasSwitch('user-data-dir') ? [`--user-data-dir=${app.getPath('userData')}`] : []),
  ...process.argv.filter((argument) => KEPT_SWITCHES.test(argument)),
  HIDDEN,
];

/** macOS passes no arguments to a login item. */
export const wasStartedAtLogin = (): boolean =>
  process.argv.includes(HIDDEN) ||
  (process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin);

/** Asked of the system each time, since the user may also change it there. */
export const startsAtLogin = (): boolean =>
  process.platform === 'linux'
    ? existsSync(autostartFile()) && isAutostartOn(readFileSync(autostartFile(), 'utf8'))
    : isLoginItemOn(app.getLoginItemSettings({ args: launchArguments() }));

export function setStartAtLogin(openAtLogin: boolean): void {
  if (process.platform !== 'linux') return app.setLoginItemSettings({ openAtLogin, args: launchArguments() });
  if (!openAtLogin) return rmSync(autostartFile(), { force: true });
  mkdirSync(path.dirname(autostartFile()), { recursive: true });
  // An AppImage runs from a folder that changes at every launch.
  const program = process.env.APPIMAGE ?? process.execPath;
  writeFileSync(autostartFile(), autostartEntry([program, ...launchArguments()]));
}
