import type { Emit } from '@shared/client/dispatch';
import type { Host } from '@shared/ipc';

const target = new EventTarget();

export const emit: Emit = (event, detail) => {
  target.dispatchEvent(new CustomEvent(event, { detail }));
};

export const on: Host['on'] = (event, listener) => {
  const forward = (fired: Event): void => listener((fired as CustomEvent<never>).detail);
  target.addEventListener(event, forward);
  return () => target.removeEventListener(event, forward);
};
