import { EMPTY_CATALOG, type Catalog } from '@shared/timer/catalog';
import { IDLE_TIMER, type TimerState } from '@shared/timer/state';
import { useEffect, useState } from 'react';
import { host } from '../host';

/** The host answers both from this computer, so neither needs the server. */
export function useSources(): { timer: TimerState; catalog: Catalog } {
  const [timer, setTimer] = useState(IDLE_TIMER);
  const [catalog, setCatalog] = useState(EMPTY_CATALOG);
  useEffect(() => {
    const read = (): void => {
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
  return { timer, catalog };
}
