import { setTimeout as sleep } from 'node:timers/promises';
import { app, autoUpdater, BrowserWindow, dialog, nativeTheme, type WebContents } from 'electron';
import { EVENT_CHANNEL } from '@shared/client/bridge';
import type { Emit } from '@shared/client/dispatch';
import type { Storage } from '@shared/client/ports';
import { log } from '../app/log';
import { resource } from '../app/paths';
import { showContextMenu } from './context-menu';
import { HOME_URL } from './guards';
import { rememberPlacement, savedPlacement } from './placement';
import { WEB_PREFERENCES } from './web-preferences';

/** A page that crashes again this soon is left alone, rather than reloaded without end. */
const CRASH_LOOP_MS = 5000;

const FIRST_CONTENT = `new Promise((resolve) =>
  new PerformanceObserver((paints) => paints.getEntriesByName('first-contentful-paint').length > 0 && resolve())
    .observe({ type: 'paint', buffered: true }))`;
const DRAWING_LIMIT_MS = 2000;

/** The main window. Closing it only hides it, so that it comes back at once and as it was. */
export class MainWindow {
  onDismissed: () => void = () => undefined;
  readonly native: BrowserWindow;
  private isQuitting = false;
  private lastCrash = 0;
  private startsMaximized: boolean;

  constructor(settings: Storage) {
    const { bounds, maximized } = savedPlacement(settings);
    this.startsMaximized = maximized;
    this.native = new BrowserWindow({
      ...bounds,
      minWidth: 1024,
      minHeight: 640,
      show: false,
      title: 'Expediente',
      icon: resource(process.platform === 'win32' ? 'icon.ico' : 'icon-small.png'),
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#1a1b1e' : '#ffffff',
      // Or a window that starts hidden would count as visible, and go on drawing.
      paintWhenInitiallyHidden: false,
      webPreferences: WEB_PREFERENCES,
    });
    rememberPlacement(this.native, settings);
    this.hideOnClose();
    this.watchPage(this.native.webContents);
    this.native.loadURL(HOME_URL).catch((error: unknown) => log.error('Could not load the window', error));
  }

  /** Brings the window forward, on the screen at `route` if one is given. */
  show(route?: string): void {
    if (this.native.isDestroyed()) return;
    if (this.startsMaximized) this.native.maximize();
    this.startsMaximized = false;
    if (this.native.isMinimized()) this.native.restore();
    this.native.show();
    if (route) this.send('navigate', { to: route });
  }

  /** Settles once the page has drawn something or has had time to. A hidden one draws nothing. */
  async whenDrawn(): Promise<void> {
    if (!this.native.isVisible()) return;
    const drawn = this.native.webContents.executeJavaScript(FIRST_CONTENT).catch(() => undefined);
    await Promise.race([drawn, sleep(DRAWING_LIMIT_MS)]);
  }

  readonly send: Emit = (event, payload) => {
    if (!this.native.isDestroyed()) this.native.webContents.send(EVENT_CHANNEL, event, payload);
  };

  /** On the taskbar or dock icon. */
  showProgress(fraction: number | null): void {
    if (!this.native.isDestroyed()) this.native.setProgressBar(fraction ?? -1);
  }

  owns(contents: WebContents): boolean {
    return !this.native.isDestroyed() && contents === this.native.webContents;
  }

  private hideOnClose(): void {
    app.on('before-quit', () => (this.isQuitting = true));
    // Installing an update closes the windows before `before-quit`.
    autoUpdater.on('before-quit-for-update', () => (this.isQuitting = true));
    this.native.on('close', (event) => {
      if (this.isQuitting) return;
      event.preventDefault();
      // macOS leaves a black space behind a full-screen window that hides.
      if (this.native.isFullScreen())
        this.native.once('leave-full-screen', () => this.native.hide()).setFullScreen(false);
      else this.native.hide();
      this.onDismissed();
    });
  }

  private watchPage(page: WebContents): void {
    page.on('context-menu', (_event, target) => showContextMenu(this.native, target));
    // Going back, Chromium finds the title already in its history, and tells the window of no change.
    page.on('did-navigate-in-page', () => this.native.setTitle(page.getTitle()));
    page.on('console-message', ({ level, message }) => level === 'error' && log.warn(`Window: ${message}`));
    page.on('render-process-gone', (_event, { reason }) => {
      log.error(`The window's process is gone: ${reason}`);
      if (!this.isQuitting && Date.now() - this.lastCrash > CRASH_LOOP_MS) page.reload();
      this.lastCrash = Date.now();
    });
    // Electron shows no prompt of its own for `beforeunload`, and would refuse to quit in silence.
    page.on('will-prevent-unload', (event) => {
      this.show();
      const choice = dialog.showMessageBoxSync(this.native, {
        type: 'question',
        message: 'Há alterações não salvas. Deseja descartá-las?',
        buttons: ['Continuar editando', 'Descartar'],
        defaultId: 0,
        cancelId: 0,
      });
      if (choice === 1) event.preventDefault();
      else this.isQuitting = false;
    });
  }
}
