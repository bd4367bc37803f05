import { useRef, useState } from 'react';
import { notifyFailure } from './notify';

interface Action<Arguments extends unknown[]> {
  run: (...parameters: Arguments) => void;
  running: boolean;
}

/** What a button does: once at a time, with a toast when it fails. */
export function useAction<Arguments extends unknown[]>(
  action: (...parameters: Arguments) => Promise<unknown>,
): Action<Arguments> {
  const [running, setRunning] = useState(false);
  const busy = useRef(false);
  const run = (...parameters: Arguments): void => {
    if (busy.current) return;
    busy.current = true;
    setRunning(true);
    void action(...parameters)
      .catch(notifyFailure)
      .finally(() => {
        busy.current = false;
        setRunning(false);
      });
  };
  return { run, running };
}
