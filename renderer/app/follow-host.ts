import { host } from '../platform';
import { setAppState, useAppState } from '../stores/app-state';
import { changeSession } from '../stores/ask';
import { forgetBranding, refreshBranding } from '../stores/branding';
import { readPreferences, usePreferences } from '../stores/preferences';
import { invalidate } from '../stores/queries';
import { readTimer, useTimer } from '../stores/timer';
import { notifyFailure } from '../ui/notify';
import { router } from './router';

/** Keeps the stores and the router in step with the host. */
export function followHost(): void {
  host.on('app:state', setAppState);
  host.on('timer:state', (state) => useTimer.setState(state));
  host.on('preferences:changed', (preferences) => usePreferences.setState(preferences));
  host.on('data:changed', invalidate);
  host.on(
    'navigate',
    (target) => void ('to' in target ? router.navigate(target.to) : router.navigate(target.step)),
  );

  useAppState.subscribe((state, previous) => {
    const accountChanged = state.accountKey !== previous.accountKey;
    const cameUp = state.server === 'ready' && (previous.server !== 'ready' || !previous.connection);
    if (!state.connection) return forgetBranding();
    if (accountChanged && state.user) readTimer().catch(notifyFailure);
    if (cameUp && !accountChanged) invalidate();
    if (cameUp || (accountChanged && state.server === 'ready')) void refreshBranding();
  });

  readPreferences().catch(notifyFailure);
  changeSession('app:state').catch(notifyFailure);
}
