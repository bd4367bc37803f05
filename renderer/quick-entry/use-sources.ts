import type { AppState } from '@shared/ipc';
import { EMPTY_CATALOG, type Catalog } from '@shared/timer/catalog';
import { IDLE_TIMER, type TimerState } from '@shared/timer/state';
import { useEffect, useState } from 'react';
import { host } from '../host';

export interface Sources {
  app: Pick<AppState, 'user' | 'capabilities'>;
  timer: TimerState;
  catalog: Catalog;
}

/** The host answers each from this computer, so none needs the server. */
export function useSources(): Sources {
  const [app, setApp] = useState<Sources['app']>({ user: null, capabilities: null });
  const [timer, setTimer] = useState(IDLE_TIMER);
  const [catalog, setCatalog] = useState(EMPTY_CATALOG);
  useEffect(() => {
    const read = (): void => {
      void host.invoke('app:state').then((reply) => reply.ok && setApp(reply.value));
      void host.invoke('timer:state').then((reply) => setTimer(reply.ok ? reply.value : IDLE_TIMER));
      void host.invoke('timer:catalog').then((reply) => setCatalog(reply.ok ? reply.value : EMPTY_CATALOG));
    };
    read();
    const stops = [
      host.on('timer:state', setTimer),
      host.on('timer:catalog', setCatalog),
      host.on('app:state', read),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return { app, timer, catalog };
}
