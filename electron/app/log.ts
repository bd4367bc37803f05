import { app } from 'electron';
import electronLog from 'electron-log/node';
import { userFile } from './paths';

const MAX_FILE_BYTES = 5 * 1024 * 1024;

export const logFolder = (): string => userFile('logs');

function createLog(name: string): typeof electronLog {
  const logger = electronLog.create({ logId: name });
  logger.transports.file.resolvePathFn = () => userFile('logs', `${name}.log`);
  logger.transports.file.maxSize = MAX_FILE_BYTES;
  logger.transports.console.level = app.isPackaged ? false : 'warn';
  return logger;
}

export const log = createLog('main');

/** The server's lines are already JSON, with their own time and level. */
export const serverLog = createLog('server');
serverLog.transports.file.format = '{text}';

export function startLogging(): void {
  log.info(`Expediente ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform}`);
  // Electron's default is a dialog in English that blocks the tray and the timer.
  process.on('uncaughtException', (error) => log.error('Uncaught exception', error));
  process.on('unhandledRejection', (error) => log.error('Unhandled rejection', error));
}
