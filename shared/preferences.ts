// What a person chooses for this computer or browser. None of it goes to the server.
import * as v from 'valibot';

const wholeNumber = (max: number, unit: string) => {
  const message = `Informe um número inteiro de 1 a ${max} ${unit}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(1, message), v.maxValue(max, message));
};

/** An Electron accelerator. Shift alone is refused: it would take a character from every other program. */
const ACCELERATOR =
  /^(?=.*(?:Control|Alt|Super)\+)(?:Control\+)?(?:Alt\+)?(?:Shift\+)?(?:Super\+)?(?:[A-Z\d]|F[1-9]|F1[0-2]|Space)$/;

/** Null turns it off. */
const shortcut = v.nullable(
  v.pipe(
    v.string(),
    v.regex(ACCELERATOR, 'Use Ctrl, Alt ou Cmd com uma letra, um número, Espaço ou F1 a F12'),
  ),
);

export const preferencesForm = v.object({
  /** Idleness, lock or sleep this long raises the question of what to do with the time. */
  awayMinutes: wholeNumber(480, 'minutos'),
  remindsIdle: v.boolean(),
  idleMinutes: wholeNumber(480, 'minutos'),
  remindsLongTimer: v.boolean(),
  longTimerHours: wholeNumber(24, 'horas'),
  remindsTarget: v.boolean(),
  notifiesTickets: v.boolean(),
  toggleShortcut: shortcut,
  quickEntryShortcut: shortcut,
});
export type Preferences = v.InferOutput<typeof preferencesForm>;

export const DEFAULT_PREFERENCES: Preferences = {
  awayMinutes: 10,
  remindsIdle: true,
  idleMinutes: 30,
  remindsLongTimer: true,
  longTimerHours: 5,
  remindsTarget: true,
  notifiesTickets: true,
  // Ctrl+Alt alone is AltGr on Windows, which Brazilian keyboards need for / and ?.
  toggleShortcut: 'Control+Alt+Shift+P',
  quickEntryShortcut: 'Control+Alt+Shift+N',
};

export const SHORTCUT_NAMES = ['toggleShortcut', 'quickEntryShortcut'] as const;
export type ShortcutName = (typeof SHORTCUT_NAMES)[number];

export const formatShortcut = (accelerator: string, isMac: boolean): string =>
  accelerator
    .replace('Control', 'Ctrl')
    .replace('Alt', isMac ? 'Option' : 'Alt')
    .replace('Super', isMac ? 'Cmd' : 'Super')
    .replace('Space', 'Espaço');
