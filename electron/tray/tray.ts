import { Menu, nativeImage, powerMonitor, Tray, type NativeImage } from 'electron';
import type { Client } from '@shared/client/client';
import { formatDuration } from '@shared/domain/duration';
import { MINUTE } from '@shared/domain/time';
import { elapsedSeconds } from '@shared/timer/state';
import type { EventBus } from '../app/events';
import { resource } from '../app/paths';
import type { MainWindow } from '../window/main-window';
import { trayActions } from './tray-actions';
import { describeWork, trayMenu } from './tray-menu';

const ICON_ENDINGS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'Template.png', win32: '.ico' };

const loadIcon = (name: string): NativeImage =>
  nativeImage.createFromPath(resource('tray', name + (ICON_ENDINGS[process.platform] ?? '.png')));

export function createTray(client: Client, window: MainWindow, events: EventBus): void {
  const icons = { idle: loadIcon('idle'), running: loadIcon('running') };
  const tray = new Tray(icons.idle);
  const actions = trayActions(client, window);
  let tick: NodeJS.Timeout | undefined;

  // It shows minutes, since a menu rebuilt each second would close under the pointer and cost battery.
  function render(): void {
    clearTimeout(tick);
    if (tray.isDestroyed()) return;
    const { state } = client.timer;
    const elapsed = elapsedSeconds(state, Date.now());
    const time = formatDuration(elapsed, 'minutes');
    tray.setImage(state.running ? icons.running : icons.idle);
    tray.setToolTip(state.running ? `${time} · ${describeWork(state.running.work)}` : 'Expediente');
    if (process.platform === 'darwin')
      tray.setTitle(state.running ? time : '', { fontType: 'monospacedDigit' });
    tray.setContextMenu(Menu.buildFromTemplate(trayMenu(client.session.state, state, elapsed, actions)));
    if (state.running) tick = setTimeout(render, (MINUTE - (elapsed % MINUTE)) * 1000);
  }

  if (process.platform !== 'darwin') tray.on('click', () => window.show());
  events.on('timer:state', render);
  events.on('app:state', render);
  // Timeouts stand still while the computer sleeps.
  powerMonitor.on('resume', render);
  render();
}
