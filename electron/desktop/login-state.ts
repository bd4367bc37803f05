// Every system can switch a login item off and leave it registered.
import type { LoginItemSettings } from 'electron';

type SystemState = Pick<LoginItemSettings, 'openAtLogin'> & { launchItems?: { enabled: boolean }[] };

/** Only Windows has `launchItems`, where Task Manager's switch is `enabled`. */
export const isLoginItemOn = ({ openAtLogin, launchItems = [] }: SystemState): boolean =>
  openAtLogin && (launchItems.length === 0 || launchItems.some(({ enabled }) => enabled));

/** Takes the text of a Linux autostart file. */
export const isAutostartOn = (entry: string): boolean =>
  !/^(?:Hidden\s*=\s*true|X-\w+-Autostart-enabled\s*=\s*false)\s*$/m.test(entry);
