import { app, powerMonitor } from 'electron';
import type { Client } from '@shared/client/client';
import type { MainWindow } from '../window/main-window';
import type { EventBus } from './events';

const HEARTBEAT_MS = 15_000;

/** Tells the timer when the user was last at this computer, and brings the window up when it has a question. */
export function watchPresence({ timer }: Client, window: MainWindow, events: EventBus): void {
  let isLocked = false;
  let asked: number | undefined;

  // Typing at the lock screen is not work.
  const note = (idleSeconds: number): void => {
    if (!isLocked) timer.notePresence(idleSeconds);
  };
  const beat = (): void => note(powerMonitor.getSystemIdleTime());
  const ask = (): void => {
    const from = timer.state.away?.from;
    if (from === undefined || from === asked) return;
    asked = from;
    // The server may yet say that the timer was stopped elsewhere.
    void timer.settle().then(() => timer.state.away && window.show());
  };

  events.on('timer:state', ask);
  const heartbeat = setInterval(beat, HEARTBEAT_MS);
  powerMonitor.on('suspend', beat);
  // Some systems do not count sleep as idle time, so their counter says nothing on waking.
  powerMonitor.on('resume', () => note(0));
  powerMonitor.on('lock-screen', () => {
    beat();
    isLocked = true;
  });
  powerMonitor.on('unlock-screen', () => {
    isLocked = false;
    note(0);
  });
  powerMonitor.on('shutdown', beat);
  app.once('will-quit', () => clearInterval(heartbeat));
  note(0);
  ask();
}
