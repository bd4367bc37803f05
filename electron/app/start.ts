import { availableParallelism } from 'node:os';
import { app, powerMonitor } from 'electron';
import { serveRequests } from '../ipc/requests';
import { nativeHandlers } from '../ipc/native-handlers';
import { Backups } from '../backups/backups';
import { backUpDaily } from '../backups/daily';
import { backupHandlers } from '../backups/handlers';
import { createDesktop } from '../desktop/desktop';
import { wasStartedAtLogin } from '../desktop/login-item';
import { Downloads } from '../downloads/downloads';
import { createNetwork } from '../network/fetch';
import { explainHiddenWindow, notifyRefusals } from '../notifications/notices';
import { notifyQuotas } from '../notifications/quota';
import { startReminders } from '../notifications/reminders';
import { followNextSteps } from '../notifications/next-steps';
import { followReturnedMonths } from '../notifications/returned-months';
import { followTickets } from '../notifications/tickets';
import { EmbeddedServer } from '../embedded/embedded-server';
import { openStore } from '../storage/store';
import { createTray } from '../tray/tray';
import { followUpdates } from '../updates/updates';
import { serveAppScheme } from '../window/app-scheme';
import { guardWebContents } from '../window/guards';
import { MainWindow } from '../window/main-window';
import { installMenu } from '../window/menu';
import { fetchImage } from '../window/remote-image';
import { checkSpellingInPortuguese } from '../window/spelling';
import { createDesktopClient } from './desktop-client';
import { createEventBus } from './events';
import { followToday } from './follow-today';
import { watchPresence } from './presence';

/** Builds each part and connects it to the others. */
export function startApp(): void {
  const settings = openStore('settings');
  // The window comes first, so that its process starts while the keyring is opened.
  guardWebContents();
  checkSpellingInPortuguese();
  serveAppScheme(async (url) => {
    const location = await client.session.locate();
    return fetchImage(fetch, url, location.ok ? new URL(location.value.url).origin : null);
  });
  const window = new MainWindow(settings);

  const fetch = createNetwork();
  const events = createEventBus();
  const backups = new Backups(settings);
  const server = new EmbeddedServer(backups);
  const client = createDesktopClient({ settings, fetch, server, events });
  const downloads = new Downloads({ fetch, settings, window, emit: events.emit });
  const desktop = createDesktop(client, window, events);
  serveRequests(
    {
      ...client.handlers,
      ...nativeHandlers(downloads),
      ...desktop.handlers,
      ...backupHandlers({ backups, client, server, window }),
    },
    [window, desktop.quickEntry],
  );
  events.onAny((event, payload) => window.send(event, payload));
  // Signed out, the tray could do nothing.
  if (!wasStartedAtLogin() || !client.session.account) window.show();
  // The timer needs neither the server nor the tray, and on two cores they would delay it by a quarter.
  const drawn = window.whenDrawn();
  if (availableParallelism() <= 2) server.startAfter(drawn);

  installMenu(window, desktop.actions.quit);
  const today = followToday(client, settings, events);
  void drawn.then(() => createTray(client, today, desktop, events));
  startReminders(client, today, settings, desktop.actions);
  followTickets(client, window);
  followReturnedMonths(client, settings, window);
  followNextSteps(client, settings, window);
  notifyRefusals(client, window, events);
  notifyQuotas(client, settings, window, events);
  watchPresence(client, window, events);
  backUpDaily(backups, client, window, events);
  followUpdates(client, events);

  const wake = (): void => void client.wake();
  wake();
  powerMonitor.on('resume', wake);
  app.on('browser-window-focus', wake);
  app.on('second-instance', () => window.show());
  app.on('activate', () => window.show());

  window.onDismissed = () => {
    if (client.session.account) explainHiddenWindow(settings, window);
    else if (process.platform !== 'darwin') app.quit();
  };
  app.once('will-quit', (event) => {
    event.preventDefault();
    client.dispose();
    void Promise.allSettled([downloads.cancelAll(), server.shutDown()]).then(() => app.exit());
  });
}
