import { app } from 'electron';
import type { Client } from '@shared/client/client';
import { formatDuration } from '@shared/domain/duration';
import { elapsedSeconds, type TimerState, type TimerWork } from '@shared/timer/state';
import { notify } from '../notifications/notify';
import type { MainWindow } from '../window/main-window';
import { describeWork, type TrayActions } from './tray-menu';

const waitingNote = ({ unsent }: TimerState): string =>
  unsent.some(({ refusal }) => refusal === null) ? '\nSalvo neste computador, até o servidor responder.' : '';

/** The window may be closed, so a notification gives each outcome. */
export function trayActions({ timer }: Client, window: MainWindow): TrayActions {
  const tell = (title: string, body: string): void => notify(title, body, () => window.show('/timer'));

  async function stop(): Promise<void> {
    const before = timer.state;
    if (!before.running) return;
    const elapsed = formatDuration(Math.max(1, elapsedSeconds(before, Date.now())));
    const result = await timer.stop();
    if (result.ok)
      tell(`Timer parado: ${elapsed}`, describeWork(before.running.work) + waitingNote(result.value));
    else tell('O timer não parou', result.failure.message);
  }

  async function resume(work: TimerWork): Promise<void> {
    const result = await timer.start(work);
    if (result.ok) tell('Timer iniciado', describeWork(work) + waitingNote(result.value));
    else tell('O timer não iniciou', result.failure.message);
  }

  return {
    stop: () => void stop(),
    resume: (work) => void resume(work),
    open: (route) => window.show(route),
    quit: () => app.quit(),
  };
}
