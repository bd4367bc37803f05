import type { TimerWork } from '@shared/timer/state';
import { useEffect, useState } from 'react';
import { host } from '../host';

const PAUSE_MS = 150;
/** How long Enter waits for a ticket's number to be looked up. */
const PATIENCE_MS = 2000;

async function findTickets(search: string): Promise<TimerWork[]> {
  const reply = await host.invoke('timer:find-tickets', { search });
  return reply.ok ? reply.value : [];
}

export const findTicketsBriefly = (search: string): Promise<TimerWork[]> =>
  Promise.race([
    findTickets(search),
    new Promise<TimerWork[]>((resolve) => setTimeout(resolve, PATIENCE_MS, [])),
  ]);

/** Undefined until the server has answered for this very text. */
export function useTickets(search: string): TimerWork[] | undefined {
  const [found, setFound] = useState<{ search: string; tickets: TimerWork[] }>();
  useEffect(() => {
    let isCurrent = true;
    const ask = (): void =>
      void findTickets(search).then((tickets) => isCurrent && setFound({ search, tickets }));
    const pause = search ? setTimeout(ask, PAUSE_MS) : undefined;
    return () => {
      isCurrent = false;
      clearTimeout(pause);
    };
  }, [search]);
  return found?.search === search ? found.tickets : undefined;
}
