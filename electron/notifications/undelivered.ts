// The notifications that the system would not show. The window and the tray show them until they are read.
import type { Handlers } from '@shared/client/dispatch';
import type { Client } from '@shared/client/client';
import { ok } from '@shared/client/results';
import type { UndeliveredNotice } from '@shared/ipc';
import type { EventBus } from '../app/events';
import { onUndelivered, type Notice } from './notify';

const KEPT = 20;

interface Undelivered {
  count: () => number;
  handlers: Pick<Handlers, 'desktop:notices' | 'desktop:close-notice'>;
}

export function keepUndelivered({ session }: Client, events: EventBus): Undelivered {
  let kept: (Notice & UndeliveredNotice)[] = [];
  let lastId = 0;
  let { accountKey } = session.state;
  const listed = (): UndeliveredNotice[] => kept.map(({ id, title, body }) => ({ id, title, body }));

  function keep(notices: typeof kept): void {
    kept = notices;
    events.emit('desktop:notices', listed());
  }

  onUndelivered((notice) => {
    const others = kept.filter(({ title, body }) => title !== notice.title || body !== notice.body);
    keep([...others, { ...notice, id: ++lastId }].slice(-KEPT));
  });
  // They may name tickets that the next person to sign in cannot see.
  events.on('app:state', (state) => {
    if (accountKey !== null && accountKey !== state.accountKey) keep([]);
    ({ accountKey } = state);
  });

  const handlers: Undelivered['handlers'] = {
    'desktop:notices': () => ok(listed()),
    'desktop:close-notice': ({ id, opens }) => {
      const notice = kept.find((each) => each.id === id);
      keep(kept.filter((each) => each !== notice));
      if (opens) notice?.onClick();
      return ok(undefined);
    },
  };
  return { count: () => kept.length, handlers };
}
