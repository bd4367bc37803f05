import { useAppState } from '@renderer/stores/app-state';

/** False for users linked to a client. */
export const useIsStaff = (): boolean => useAppState((state) => !state.user?.client_id);
