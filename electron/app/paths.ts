import path from 'node:path';
import { app } from 'electron';

/** The checkout, or the package's archive. The bundle sits in its dist/electron. */
const root = path.join(import.meta.dirname, '../..');

export const bundled = (...parts: string[]): string => path.join(root, 'dist', ...parts);

export const resource = (...parts: string[]): string => path.join(root, 'resources', ...parts);

export const userFile = (...parts: string[]): string => path.join(app.getPath('userData'), ...parts);

/** A packaged app ignores it, so that no variable can put another page behind the bridge. */
export const devServerUrl = app.isPackaged ? undefined : process.env.VITE_DEV_SERVER_URL;
