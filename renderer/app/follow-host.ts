import { host } from '../host';
import { openHelp } from '../platform/help/open';
import { setAppState, useAppState } from '../stores/app-state';
import { changeSession } from '../stores/ask';
import { forgetBranding, refreshBranding } from '../stores/branding';
import { readPreferences, usePreferences } from '../stores/preferences';
import { invalidate } from '../stores/queries';
import { readTimer, useTimer } from '../stores/timer';
import { notifyFailure } from '../ui/notify';
import { homeOf } from './home';
import { router } from './router';

/** Keeps the stores and the router in step with the host. Settles when the first screen can be drawn. */
export async function followHost(): Promise<void> {
  host.on('app:state', setAppState);
  host.on('timer:state', (state) => useTimer.setState(state));
  host.on('preferences:changed', (preferences) => usePreferences.setState(preferences));
  host.on('data:changed', invalidate);
  host.on('help:asked', openHelp);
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
  await changeSession('app:state').catch(notifyFailure);

  // Left to its route, the redirect would cost a launch one more drawing of the frame.
  const state = useAppState.getState();
  if (state.user && location.pathname === '/') await router.navigate(homeOf(state), { replace: true });
}
