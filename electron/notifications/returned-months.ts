import { accessLevel } from '@shared/api/core/access';
import { monthClosings } from '@shared/api/work/month-closings';
import { Adapter } from '@shared/client/adapter';
import type { Client } from '@shared/client/client';
import { tryWrite, type Storage } from '@shared/client/ports';
import { call } from '@shared/client/transport';
import { formatMonth } from '@shared/domain/calendar';
import type { MainWindow } from '../window/main-window';
import { isSomeonePresent, notify } from './notify';
import { poll } from './poll';

const TOLD_KEY = 'toldReturns';
const TOLD_KEPT = 30;

/** Tells once of each time that a manager returns one of the user's months. */
export function followReturnedMonths({ session }: Client, settings: Storage, window: MainWindow): void {
  let told = (settings.read(TOLD_KEY) as string[] | undefined) ?? [];
  poll(async () => {
    const { account } = session;
    const { returned } = monthClosings;
    if (!account || !new Adapter(account).offers(returned.addition)) return;
    if (accessLevel(account.user, returned) === 'none' || !isSomeonePresent()) return;
    const reply = await call((request) => session.sendAs(account.key, request), returned, {});
    if (!reply.ok) return;
    const mayOpen = accessLevel(account.user, monthClosings.list) !== 'none';
    for (const { id, month, author, reason } of reply.value.data) {
      const key = `${account.key}:${id}`;
      if (told.includes(key)) continue;
      told = [...told, key].slice(-TOLD_KEPT);
      tryWrite(settings, TOLD_KEY, told);
      notify(
        `O mês ${formatMonth(month)} foi devolvido`,
        `${reason}${author ? `\nPor ${author.name}` : ''}`,
        () => window.show(mayOpen ? `/month-closings/${account.user.id}/${month}` : '/timer'),
      );
    }
  });
}
