import { useRef, useState } from 'react';
import { notifyFailure } from './notify';

export interface Action<Arguments extends unknown[]> {
  run: (...parameters: Arguments) => void;
  running: boolean;
}

/** What a button does: once at a time. A failure shows until the next press. To write, see `useWrite`. */
export function useAction<Arguments extends unknown[]>(
  action: (...parameters: Arguments) => Promise<unknown>,
): Action<Arguments> {
  const [running, setRunning] = useState(false);
  const busy = useRef(false);
  const clearFailure = useRef<() => void>(undefined);
  const run = (...parameters: Arguments): void => {
    if (busy.current) return;
    busy.current = true;
    setRunning(true);
    clearFailure.current?.();
    void action(...parameters)
      .catch((error: unknown) => (clearFailure.current = notifyFailure(error)))
      .finally(() => {
        busy.current = false;
        setRunning(false);
      });
  };
  return { run, running };
}
