import { ipcMain, type WebContents } from 'electron';
import { ERRORS } from '@shared/api/core/errors';
import { REQUEST_CHANNEL } from '@shared/client/bridge';
import { dispatch, type Handlers } from '@shared/client/dispatch';
import { fail } from '@shared/client/results';
import { log } from '../app/log';
import { isOwnPage } from '../window/guards';

/** Answers the app's own page, in the top frame of one of its own windows, and nobody else. */
export function serveRequests(
  handlers: Handlers,
  windows: { owns: (contents: WebContents) => boolean }[],
): void {
  ipcMain.handle(REQUEST_CHANNEL, ({ sender, senderFrame }, channel: unknown, payload: unknown) => {
    const isTrusted =
      windows.some((window) => window.owns(sender)) &&
      senderFrame?.parent === null &&
      isOwnPage(senderFrame.url);
    if (!isTrusted) return fail('FORBIDDEN', ERRORS.FORBIDDEN, 403);
    return dispatch(handlers, channel, payload, (error) => log.error(`${String(channel)} failed`, error));
  });
}
