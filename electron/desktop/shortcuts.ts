import { app, globalShortcut } from 'electron';
import type { PreferenceStore } from '@shared/client/preference-store';
import { SHORTCUT_NAMES, type ShortcutName } from '@shared/preferences';

/** The keys that work from any program. */
export class GlobalShortcuts {
  /** Those that the system refused, as it does when another program holds the key. */
  taken: ShortcutName[] = [];
  private isPaused = false;

  constructor(
    private readonly preferences: PreferenceStore,
    private readonly actions: Record<ShortcutName, () => void>,
  ) {
    // A page that reloads or crashes while it records a key would otherwise leave them off for good.
    app.on('browser-window-blur', () => this.isPaused && this.register());
    this.register();
  }

  register(): void {
    globalShortcut.unregisterAll();
    this.isPaused = false;
    const keys = this.preferences.current;
    this.taken = SHORTCUT_NAMES.filter((name) => {
      const key = keys[name];
      return key !== null && !globalShortcut.register(key, this.actions[name]);
    });
  }

  /** Lets the page see the keys that the app itself holds. */
  pause(): void {
    globalShortcut.unregisterAll();
    this.isPaused = true;
  }
}
