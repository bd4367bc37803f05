export const IS_MAC = navigator.userAgent.includes('Mac');

export const MOD_KEY = IS_MAC ? '⌘' : 'Ctrl';

const TAKES_TEXT = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable=true]';

/** Whether a plain key pressed there belongs to it, and is no shortcut. */
export const isTypingOrInDialog = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest(`${TAKES_TEXT}, [role=dialog], [role=menu]`) !== null;
