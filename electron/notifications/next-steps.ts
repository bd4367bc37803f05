import { accessLevel } from '@shared/api/core/access';
import { LIMITS } from '@shared/api/core/limits';
import { nextSteps, type NextStep } from '@shared/api/sales/prospects';
import { Adapter } from '@shared/client/adapter';
import type { Client } from '@shared/client/client';
import { tryWrite, type Storage } from '@shared/client/ports';
import { call } from '@shared/client/transport';
import type { MainWindow } from '../window/main-window';
import { isSomeonePresent, notify } from './notify';
import { poll } from './poll';

const TOLD_KEY = 'toldSteps';
const MOST_AT_ONCE = 3;
const PAGES = { leads: '/leads', opportunities: '/opportunity' };

const keyOf = ({ resource, record_id, next_step_on }: NextStep): string =>
  `${resource}:${record_id}:${next_step_on}`;

/** Tells once of each next step of the user's, when its day comes. */
export function followNextSteps({ session }: Client, settings: Storage, window: MainWindow): void {
  let told = (settings.read(TOLD_KEY) as Record<string, string[]> | undefined) ?? {};
  poll(async () => {
    const { account } = session;
    if (!account || !new Adapter(account).offers(nextSteps.addition)) return;
    if (accessLevel(account.user, nextSteps) === 'none' || !isSomeonePresent()) return;
    const query = { due: 1, perPage: LIMITS.perPage };
    const reply = await call((request) => session.sendAs(account.key, request), nextSteps, { query });
    if (!reply.ok) return;
    const fresh = reply.value.data.filter((step) => !told[account.key]?.includes(keyOf(step)));
    if (fresh.length === 0) return;
    told = { ...told, [account.key]: reply.value.data.map(keyOf) };
    tryWrite(settings, TOLD_KEY, told);
    if (fresh.length > MOST_AT_ONCE) {
      const titles = fresh.slice(0, MOST_AT_ONCE).map(({ title }) => title);
      return notify(`${fresh.length} próximos passos esperam por você`, `${titles.join('\n')}…`, () =>
        window.show('/activities/dashboard'),
      );
    }
    for (const { resource, record_id, title, next_step } of fresh)
      notify(`Próximo passo: ${next_step}`, title, () => window.show(`${PAGES[resource]}/${record_id}/show`));
  });
}
