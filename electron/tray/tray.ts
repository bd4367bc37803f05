import { Menu, nativeImage, powerMonitor, Tray, type NativeImage } from 'electron';
import type { Client } from '@shared/client/client';
import { formatDuration } from '@shared/domain/duration';
import { MINUTE } from '@shared/domain/time';
import { budgetOf, describeBudget } from '@shared/timer/budget';
import { countdownOf, describeLeft } from '@shared/timer/quota';
import { elapsedSeconds } from '@shared/timer/state';
import type { EventBus } from '../app/events';
import type { FollowedToday } from '../app/follow-today';
import { followDeadline } from '../app/follow-deadline';
import { resource } from '../app/paths';
import { describeToday, describeWork, trayMenu, type TrayActions } from './tray-menu';

const ICON_ENDINGS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'Template.png', win32: '.ico' };

const loadIcon = (name: string): NativeImage =>
  nativeImage.createFromPath(resource('tray', name + (ICON_ENDINGS[process.platform] ?? '.png')));

const inMinutes = (seconds = 0): number => Math.floor(seconds / MINUTE);

export function createTray(
  client: Client,
  today: FollowedToday,
  { actions, countUndelivered }: { actions: TrayActions; countUndelivered: () => number },
  events: EventBus,
): void {
  const icons = { idle: loadIcon('idle'), running: loadIcon('running') };
  const tray = new Tray(icons.idle);
  let tick: NodeJS.Timeout | undefined;
  let shownTotal: number | undefined;
  const ticketDeadline = followDeadline(client, events, render);

  // It shows minutes, since a menu rebuilt each second would close under the pointer and cost battery.
  function render(): void {
    clearTimeout(tick);
    if (tray.isDestroyed()) return;
    const { state } = client.timer;
    const elapsed = elapsedSeconds(state, Date.now());
    const [countdown, budget] = [countdownOf(state, Date.now()), budgetOf(state, Date.now())];
    const limits = [
      countdown && describeLeft(countdown, 'minutes'),
      budget && describeBudget(budget, 'minutes'),
    ].filter((line) => line !== null);
    const deadline = ticketDeadline();
    const total = today.figures()?.total;
    shownTotal = total;
    const time = formatDuration(elapsed, 'minutes');
    tray.setImage(state.running ? icons.running : icons.idle);
    const heading = state.running ? `${time} · ${describeWork(state.running.work)}` : 'Expediente';
    const lines = [heading, deadline, ...limits, total !== undefined && describeToday(total)];
    tray.setToolTip(lines.filter(Boolean).join('\n'));
    if (process.platform === 'darwin')
      tray.setTitle(state.running ? time : '', { fontType: 'monospacedDigit' });
    tray.setContextMenu(
      Menu.buildFromTemplate(
        trayMenu(
          client.session.state,
          state,
          { elapsed, today: total ?? 0, limits, deadline, undelivered: countUndelivered() },
          actions,
        ),
      ),
    );
    if (state.running) tick = setTimeout(render, (MINUTE - (elapsed % MINUTE)) * 1000);
  }

  if (process.platform !== 'darwin') tray.on('click', () => actions.open());
  events.on('timer:state', render);
  events.on('app:state', render);
  events.on('desktop:notices', render);
  today.onRead(() => inMinutes(today.figures()?.total) !== inMinutes(shownTotal) && render());
  // Timeouts stand still while the computer sleeps.
  powerMonitor.on('resume', render);
  render();
}
