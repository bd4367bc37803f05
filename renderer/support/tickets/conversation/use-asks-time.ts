import { useRemembered } from '@renderer/stores/remembered';

/** Whether this person is asked before sending a reply with no time. */
export const useAsksTime = (): ReturnType<typeof useRemembered<boolean>> =>
  useRemembered('tickets:asks-time', true);
