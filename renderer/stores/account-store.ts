import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { useAppState } from './app-state';

export type Store<State> = UseBoundStore<StoreApi<State>>;

/** A store that starts afresh whenever someone signs in or out, so that nothing passes between accounts. */
export function createAccountStore<State extends object>(initial: () => State): Store<State> {
  const store = create<State>(initial);
  useAppState.subscribe((state, previous) => {
    if (state.accountKey !== previous.accountKey) store.setState(initial(), true);
  });
  return store;
}
