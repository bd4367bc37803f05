import { app, powerMonitor } from 'electron';
import type { Client } from '@shared/client/client';
import type { Storage } from '@shared/client/ports';
import { Today, type TodayFigures } from '@shared/reminders/today';
import type { EventBus } from './events';

const REFRESH_MS = 60_000;

export interface FollowedToday {
  figures: () => TodayFigures | null;
  /** Fires after each reading of the server, answered or not, and so at least once a minute. */
  onRead: (listener: () => void) => void;
}

export function followToday({ session, timer }: Client, storage: Storage, events: EventBus): FollowedToday {
  const today = new Today({ session, timer, storage, now: Date.now });
  const listeners: (() => void)[] = [];
  const refresh = (): void =>
    void today.refresh().finally(() => {
      for (const listener of listeners) listener();
    });

  setInterval(refresh, REFRESH_MS);
  events.on('app:state', refresh);
  events.on('data:changed', refresh);
  powerMonitor.on('resume', refresh);
  // Whoever has edited their hours leaves the window before they look at the tray.
  app.on('browser-window-blur', refresh);
  return { figures: () => today.figures, onRead: (listener) => void listeners.push(listener) };
}
