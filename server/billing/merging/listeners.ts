import type { Listeners } from '../../core/scope';
import { lockAllHours } from '../../work/ledger/locks';
import { assertNoSharedOverride, joinRates, joinTerms } from './changes';

export const listeners: Listeners = {
  async clientsWillMerge(scope, duplicate, kept) {
    await lockAllHours(scope);
    await joinTerms(scope, duplicate.id, kept.id);
    await joinRates(scope, duplicate.id, kept.id);
    await assertNoSharedOverride(scope, duplicate.id, kept.id);
  },
};
