import { screen, type BrowserWindow, type Rectangle } from 'electron';
import * as v from 'valibot';
import { tryWrite, type Storage } from '@shared/client/ports';

const KEY = 'window';
const DEFAULT_SIZE = { width: 1280, height: 800 };
const SAVE_DELAY_MS = 400;
/** How much of the window must be on a screen for the user to grab it. */
const GRIP = 100;

const placement = v.object({
  bounds: v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number() }),
  maximized: v.boolean(),
});

const isOnScreen = ({ x, y, width }: Rectangle): boolean =>
  screen.getAllDisplays().some(({ bounds: area }) => {
    const across = Math.min(x + width, area.x + area.width) - Math.max(x, area.x);
    return across >= GRIP && y > area.y - GRIP && y < area.y + area.height - GRIP;
  });

/** Where the window was last, unless that screen is gone. */
export function savedPlacement(settings: Storage): { bounds: Partial<Rectangle>; maximized: boolean } {
  const saved = settings.read(KEY);
  if (v.is(placement, saved) && isOnScreen(saved.bounds)) return saved;
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  const bounds = {
    width: Math.min(width, DEFAULT_SIZE.width),
    height: Math.min(height, DEFAULT_SIZE.height),
  };
  return { bounds, maximized: false };
}

/** Saves at every change, since a Windows shutdown gives no warning. */
export function rememberPlacement(window: BrowserWindow, settings: Storage): void {
  let delay: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(delay);
    if (window.isDestroyed() || !window.isVisible() || window.isFullScreen()) return;
    tryWrite(settings, KEY, { bounds: window.getNormalBounds(), maximized: window.isMaximized() });
  };
  const saveSoon = (): void => {
    clearTimeout(delay);
    delay = setTimeout(save, SAVE_DELAY_MS);
  };
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
}
