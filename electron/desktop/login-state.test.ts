import { expect, test } from 'vitest';
import { autostartEntry } from './autostart-entry';
import { isAutostartOn, isLoginItemOn } from './login-state';

test.for([
  ['on, in Windows', { openAtLogin: true, launchItems: [{ enabled: true }] }, true],
  ['switched off in Task Manager', { openAtLogin: true, launchItems: [{ enabled: false }] }, false],
  ['never registered', { openAtLogin: false, launchItems: [] }, false],
  ['on, in macOS', { openAtLogin: true }, true],
] as [string, Parameters<typeof isLoginItemOn>[0], boolean][])(
  'a login item that is %s',
  ([, state, isOn]) => {
    expect(isLoginItemOn(state)).toBe(isOn);
  },
);

test.for([
  ['', true],
  ['Hidden=false\nX-GNOME-Autostart-enabled=true\n', true],
  ['Hidden=true\n', false],
  ['X-GNOME-Autostart-enabled=false\n', false],
] as const)('an autostart file to which the desktop added %j', ([added, isOn]) => {
  expect(isAutostartOn(autostartEntry(['/opt/expediente', '--hidden']) + added)).toBe(isOn);
});
