import type { WebPreferences } from 'electron';
import { bundled } from '../app/paths';

/** The same sandbox for every window. */
export const WEB_PREFERENCES: WebPreferences = {
  preload: bundled('electron', 'preload.cjs'),
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
};
