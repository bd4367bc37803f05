import { BrowserWindow, screen, type WebContents } from 'electron';
import { EVENT_CHANNEL } from '@shared/client/bridge';
import type { Emit } from '@shared/client/dispatch';
import { log } from '../app/log';
import { HOME_URL } from './guards';
import { WEB_PREFERENCES } from './web-preferences';

const SIZE = { width: 640, height: 406 };

/** Made on first use and then kept hidden, so that it opens before the first letter is typed. */
export class QuickEntryWindow {
  private native: BrowserWindow | null = null;

  show(): void {
    const native = (this.native ??= this.create());
    const { workArea } = screen.getDisplayNearestPoint(screen.getCursorScreenPoint());
    native.setBounds({
      ...SIZE,
      x: Math.round(workArea.x + (workArea.width - SIZE.width) / 2),
      y: Math.round(workArea.y + (workArea.height - SIZE.height) / 3),
    });
    if (!native.webContents.isLoading()) native.show();
  }

  hide(): void {
    this.native?.hide();
  }

  owns(contents: WebContents): boolean {
    return contents === this.native?.webContents;
  }

  readonly send: Emit = (event, payload) => this.native?.webContents.send(EVENT_CHANNEL, event, payload);

  private create(): BrowserWindow {
    const native = new BrowserWindow({
      ...SIZE,
      show: false,
      frame: false,
      resizable: false,
      fullscreenable: false,
      skipTaskbar: true,
      alwaysOnTop: true,
      // A panel takes the keyboard without bringing the main window forward.
      ...(process.platform === 'darwin' && { type: 'panel' }),
      webPreferences: WEB_PREFERENCES,
    });
    native.on('blur', () => native.hide());
    native.on('hide', () => this.send('quick-entry:closed', undefined));
    native.on('closed', () => (this.native = null));
    native.webContents.on('render-process-gone', () => native.destroy());
    native.loadURL(`${HOME_URL}quick-entry.html`).then(
      () => native.show(),
      (error: unknown) => log.error('Could not load the quick entry', error),
    );
    return native;
  }
}
