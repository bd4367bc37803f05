// Updates download by themselves, and install when the app quits or when the user asks with no timer running.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import type { AppUpdater } from 'electron-updater';
import type { Client } from '@shared/client/client';
import { HOUR } from '@shared/domain/time';
import type { EventBus } from '../app/events';
import { log } from '../app/log';
import { notify } from '../notifications/notify';

const FIRST_CHECK_MS = 10_000;
const CHECK_EVERY_MS = 6 * HOUR * 1000;

/** The packager writes this file only when it is given a feed. */
const hasFeed = (): boolean =>
  app.isPackaged && existsSync(path.join(process.resourcesPath, 'app-update.yml'));

/** Returns the function that announces a downloaded version, once no timer runs. */
function offerWhenIdle(updater: AppUpdater, { timer }: Client, events: EventBus): (version: string) => void {
  let waiting: string | null = null;
  function offer(): void {
    const version = waiting;
    if (version === null || timer.state.running) return;
    waiting = null;
    const body = 'Clique para reiniciar agora. Senão, ela será instalada quando você sair.';
    notify(`A versão ${version} do Expediente está pronta`, body, () => {
      // A timer may have started since the notice appeared.
      if (timer.state.running) waiting = version;
      else updater.quitAndInstall(true, true);
    });
  }
  events.on('timer:state', offer);
  return (version) => {
    waiting = version;
    offer();
  };
}

async function keepChecking(client: Client, events: EventBus): Promise<void> {
  const { autoUpdater } = (await import('electron-updater')).default;
  autoUpdater.logger = log;
  const announce = offerWhenIdle(autoUpdater, client, events);
  const check = (): void =>
    void autoUpdater.checkForUpdates().catch(() => log.info('No update could be fetched'));
  const checks = setInterval(check, CHECK_EVERY_MS);
  autoUpdater.once('update-downloaded', ({ version }) => {
    clearInterval(checks);
    announce(version);
  });
  check();
}

export function followUpdates(client: Client, events: EventBus): void {
  if (hasFeed()) setTimeout(() => void keepChecking(client, events), FIRST_CHECK_MS);
}
