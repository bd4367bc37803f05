import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { app, protocol } from 'electron';
import { APP_SCHEME } from '@shared/client/bridge';

/** Windows shows notifications only when this equals the installer's `appId`. */
const APP_ID = 'br.app.expediente';

/** What must happen before Electron is ready. */
export function prepareProcess(): void {
  const userData = app.commandLine.getSwitchValue('user-data-dir');
  if (userData) {
    mkdirSync(userData, { recursive: true });
    app.setPath('userData', path.resolve(userData));
  }
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  app.commandLine.appendSwitch('lang', 'pt-BR');
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}
