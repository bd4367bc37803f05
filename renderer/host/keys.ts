export const IS_MAC = navigator.userAgent.includes('Mac');

export const MOD_KEY = IS_MAC ? '⌘' : 'Ctrl';
