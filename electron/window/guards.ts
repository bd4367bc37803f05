import { app, session, shell } from 'electron';
import type { Result } from '@shared/api/core/request';
import { APP_ORIGIN } from '@shared/client/bridge';
import { badLink, fail, ok } from '@shared/client/results';
import { isOpenableLink, parseUrl } from '@shared/client/server-address';
import { devServerUrl } from '../app/paths';

export const HOME_URL = devServerUrl ? new URL('/', devServerUrl).href : `${APP_ORIGIN}/`;

export const isOwnPage = (url: string): boolean => url.startsWith(HOME_URL);

export async function openLink(address: string): Promise<Result<void>> {
  const url = parseUrl(address);
  if (!isOpenableLink(url)) return badLink();
  return shell
    .openExternal(url.href)
    .then(ok, () => fail('NO_PROGRAM', 'Nenhum programa pôde abrir este link.'));
}

/** The window stays on the app's page, opens no other, gets no device, and has no network. */
export function guardWebContents(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      // A reload is a navigation too.
      if (event.url === contents.getURL()) return;
      event.preventDefault();
      if (!isOwnPage(event.url)) void openLink(event.url);
    });
    contents.setWindowOpenHandler(({ url }) => {
      if (!isOwnPage(url)) void openLink(url);
      return { action: 'deny' };
    });
  });

  // Left alone, Electron gives the system's first certificate, often the user's e-CPF, to any host that asks.
  app.on('select-client-certificate', (event, _contents, _url, _certificates, choose) => {
    event.preventDefault();
    choose();
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  const network = { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] };
  defaultSession.webRequest.onBeforeRequest(network, ({ url }, answer) => {
    answer({ cancel: !isOwnPage(url.replace(/^ws/, 'http')) });
  });
}
