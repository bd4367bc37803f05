import type { Client } from '@shared/client/client';
import { tryWrite, type Storage } from '@shared/client/ports';
import type { TimerState, UnsentEntry } from '@shared/timer/state';
import type { EventBus } from '../app/events';
import type { MainWindow } from '../window/main-window';
import { acknowledge, notify } from './notify';

const EXPLAINED_KEY = 'explainedTray';

/** Once only: people who close a window expect the program to end. */
export function explainHiddenWindow(settings: Storage, window: MainWindow): void {
  if (process.platform === 'darwin' || settings.read(EXPLAINED_KEY)) return;
  tryWrite(settings, EXPLAINED_KEY, true);
  const body = 'Use o ícone na bandeja, ou abra o Expediente de novo, para voltar à janela.';
  acknowledge('O Expediente continua aberto', body, () => window.show());
}

const refusedIn = ({ unsent, batches }: TimerState): Pick<UnsentEntry, 'uuid' | 'work' | 'refusal'>[] =>
  [
    ...unsent,
    ...batches.flatMap(({ edits: [first], ...batch }) =>
      first ? [{ ...batch, work: first.entry.work }] : [],
    ),
  ].filter(({ refusal }) => refusal !== null);

/** A queued entry may be refused long after it was made, with the window closed. */
export function notifyRefusals({ timer }: Client, window: MainWindow, events: EventBus): void {
  let known = refusedIn(timer.state);
  events.on('timer:state', (state) => {
    const refused = refusedIn(state);
    for (const { uuid, work, refusal } of refused) {
      if (known.some((entry) => entry.uuid === uuid)) continue;
      notify('Um lançamento precisa da sua atenção', `${work.description}\n${refusal}`, () =>
        window.show('/timer'),
      );
    }
    known = refused;
  });
}
