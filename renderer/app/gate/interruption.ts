import { useAppState } from '../../stores/app-state';
import { changeSession } from '../../stores/ask';

let leavingByChoice = false;
let interruption: { accountKey: string; path: string } | null = null;

useAppState.subscribe((state, { accountKey }) => {
  if (!accountKey || state.accountKey) return;
  const refused = !leavingByChoice && state.connection !== null;
  interruption = refused ? { accountKey, path: location.pathname + location.search } : null;
});

/** Where someone was when the server ended their session, so that signing in takes them back. */
export const lastInterruption = (): typeof interruption => interruption;

export async function signOut(channel: 'session:logout' | 'connection:leave'): Promise<void> {
  leavingByChoice = true;
  try {
    await changeSession(channel);
  } finally {
    leavingByChoice = false;
  }
}
