import { app, dialog } from 'electron';
import { log, startLogging } from './app/log';
import { prepareProcess } from './app/prepare';
import { startApp } from './app/start';

prepareProcess();

// A second launch only asks the first to show its window.
if (app.requestSingleInstanceLock()) {
  startLogging();
  // Not awaited: `ready` fires only once this module has finished.
  app
    .whenReady()
    .then(startApp)
    .catch((error: unknown) => {
      log.error('Could not start', error);
      dialog.showErrorBox(
        'O Expediente não pôde iniciar',
        error instanceof Error ? error.message : String(error),
      );
      app.exit(1);
    });
} else {
  app.quit();
}
