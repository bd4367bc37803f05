import type { Client } from '@shared/client/client';
import { formatDuration } from '@shared/domain/duration';
import { clockAt } from '@shared/timer/quick-start';
import { elapsedSeconds, type Since, type TimerState, type TimerWork } from '@shared/timer/state';
import { quitOnRequest } from '../desktop/quit';
import { acknowledge, notify } from '../notifications/notify';
import type { MainWindow } from '../window/main-window';
import type { QuickEntryWindow } from '../window/quick-entry-window';
import { describeWork, type TrayActions } from './tray-menu';

const waitingNote = ({ unsent }: TimerState): string =>
  unsent.some(({ refusal }) => refusal === null) ? '\nSalvo neste computador, até o servidor responder.' : '';

/** The window may be closed, so a notification gives each outcome. */
export function trayActions(client: Client, window: MainWindow, quickEntry: QuickEntryWindow): TrayActions {
  const { timer } = client;
  const openTimer = (): void => window.show('/timer');
  const tell = (title: string, body: string): void => acknowledge(title, body, openTimer);

  async function stop(): Promise<void> {
    const before = timer.state;
    if (!before.running) return;
    const elapsed = formatDuration(Math.max(1, elapsedSeconds(before, Date.now())));
    const result = await timer.stop();
    if (result.ok)
      tell(`Timer parado: ${elapsed}`, describeWork(before.running.work) + waitingNote(result.value));
    else notify('O timer não parou', result.failure.message, openTimer);
  }

  async function start(work: TimerWork, since: Since = 'now'): Promise<void> {
    const result = await timer.start(work, since);
    if (!result.ok) return notify('O timer não iniciou', result.failure.message, openTimer);
    const [{ running }, { account }] = [result.value, client.session];
    const when = since !== 'now' && running && account ? ` às ${clockAt(running.start, account.zone)}` : '';
    tell(`Timer iniciado${when}`, describeWork(work) + waitingNote(result.value));
  }

  function toggle(): void {
    const { running, recent } = timer.state;
    if (running) void stop();
    else if (recent[0]) void start(recent[0]);
    else quickEntry.show();
  }

  return {
    toggle,
    quickEntry: () => quickEntry.show(),
    stop: () => void stop(),
    start: (work, since) => void start(work, since),
    open: (route) => window.show(route),
    quit: quitOnRequest(client),
  };
}
