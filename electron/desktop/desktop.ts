import { hasAccess } from '@shared/api/core/access';
import type { Client } from '@shared/client/client';
import type { Handlers } from '@shared/client/dispatch';
import { fail, ok } from '@shared/client/results';
import type { Channel, DesktopState } from '@shared/ipc';
import { formatShortcut } from '@shared/preferences';
import type { EventBus } from '../app/events';
import { log } from '../app/log';
import { notify } from '../notifications/notify';
import { keepUndelivered } from '../notifications/undelivered';
import { trayActions } from '../tray/tray-actions';
import type { TrayActions } from '../tray/tray-menu';
import type { MainWindow } from '../window/main-window';
import { QuickEntryWindow } from '../window/quick-entry-window';
import { setStartAtLogin, startsAtLogin } from './login-item';
import { GlobalShortcuts } from './shortcuts';

export type DesktopChannel = Extract<Channel, `desktop:${string}`>;

interface Desktop {
  actions: TrayActions;
  quickEntry: QuickEntryWindow;
  countUndelivered: () => number;
  handlers: Pick<Handlers, DesktopChannel>;
}

/** What works without the main window: the global shortcuts, the quick entry and starting at login. */
export function createDesktop(client: Client, window: MainWindow, events: EventBus): Desktop {
  const undelivered = keepUndelivered(client, events);
  const quickEntry = new QuickEntryWindow();
  const actions = trayActions(client, window, quickEntry);
  const withTimer = (action: () => void) => (): void =>
    hasAccess(client.session.state.user, 'activities.timer') ? action() : window.show();
  const shortcuts = new GlobalShortcuts(client.preferences, {
    toggleShortcut: withTimer(actions.toggle),
    quickEntryShortcut: withTimer(actions.quickEntry),
  });
  events.on('preferences:changed', () => shortcuts.register());
  events.onAny(quickEntry.send);

  const keys = client.preferences.current;
  for (const name of shortcuts.taken) {
    const body = `Outro programa usa ${formatShortcut(keys[name] ?? '', process.platform === 'darwin')}. Escolha outro atalho em Preferências.`;
    notify('Atalho indisponível', body, () => window.show('/preferences'));
  }

  const state = (): DesktopState => ({ takenShortcuts: shortcuts.taken, startsAtLogin: startsAtLogin() });
  const handlers: Desktop['handlers'] = {
    ...undelivered.handlers,
    'desktop:state': () => ok(state()),
    'desktop:start-at-login': ({ enabled }) => {
      try {
        setStartAtLogin(enabled);
      } catch (error) {
        log.error('Could not change the login item', error);
        return fail('NOT_SAVED', 'O sistema não permitiu alterar os programas que abrem com a sessão.');
      }
      return ok(state());
    },
    'desktop:pause-shortcuts': ({ paused }) => {
      if (paused) shortcuts.pause();
      else shortcuts.register();
      return ok(state());
    },
    'desktop:close-quick-entry': () => ok(quickEntry.hide()),
  };
  return { actions, quickEntry, countUndelivered: undelivered.count, handlers };
}
