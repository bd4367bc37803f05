import { DEFAULT_PREFERENCES, type Preferences } from '@shared/preferences';
import { create } from 'zustand';
import { ask } from './ask';

/** The host's preferences, mirrored. */
export const usePreferences = create<Preferences>(() => DEFAULT_PREFERENCES);

export const readPreferences = async (): Promise<void> =>
  usePreferences.setState(await ask('preferences:read'));

export const changePreferences = async (changes: Partial<Preferences>): Promise<void> =>
  usePreferences.setState(await ask('preferences:change', changes));
