import { app, dialog } from 'electron';
import type { Client } from '@shared/client/client';
import { formatDuration } from '@shared/domain/duration';
import { elapsedSeconds } from '@shared/timer/state';
import { describeWork } from '../tray/tray-menu';

const [STOP, KEEP, CANCEL] = [0, 1, 2];

/** What "Sair" does. A shutdown or a signal does not come through here, so no question holds it up. */
export function quitOnRequest({ timer }: Client): () => void {
  let isAsking = false;

  async function mayQuit(): Promise<boolean> {
    const { state } = timer;
    if (!state.running) return true;
    const { response } = await dialog.showMessageBox({
      type: 'question',
      title: 'Sair do Expediente',
      message: 'Sair com o timer em andamento?',
      detail: `${describeWork(state.running.work)}\n${formatDuration(elapsedSeconds(state, Date.now()))}`,
      buttons: ['Parar o timer e sair', 'Sair e continuar contando', 'Cancelar'],
      defaultId: STOP,
      cancelId: CANCEL,
      noLink: true,
    });
    if (response === KEEP) timer.leaveRunning();
    if (response !== STOP) return response === KEEP;
    const stopped = await timer.stop();
    if (!stopped.ok) dialog.showErrorBox('O timer não parou', stopped.failure.message);
    return stopped.ok;
  }

  return () => {
    if (isAsking) return;
    isAsking = true;
    void mayQuit()
      .then((may) => may && app.quit())
      .finally(() => (isAsking = false));
  };
}
