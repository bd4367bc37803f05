import { useLocalStorage } from '@mantine/hooks';
import { createAccountStore } from './account-store';
import { useAppState } from './app-state';

type Setting<Value> = [Value, (value: Value) => void];

/** State that survives a restart, for this account alone. */
export function useRemembered<Value>(name: string, initial: Value): Setting<Value> {
  const accountKey = useAppState((state) => state.accountKey);
  const [value, setValue] = useLocalStorage<Value | undefined>({
    key: `${accountKey}:${name}`,
    getInitialValueInEffect: false,
  });
  return [value ?? initial, setValue];
}

const useVisit = createAccountStore<Record<string, unknown>>(() => ({}));

/** State that survives navigation, but neither a restart nor signing out. */
export function useKeptForVisit<Value>(name: string, initial: Value): Setting<Value> {
  const value = useVisit((kept) => kept[name]) as Value | undefined;
  return [value === undefined ? initial : value, (next) => useVisit.setState({ [name]: next })];
}
