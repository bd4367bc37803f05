import { IDLE_TIMER, type TimerState, type TimerWork } from '@shared/timer/state';
import { createAccountStore } from './account-store';
import { ask } from './ask';

/** The host's timer, mirrored. */
export const useTimer = createAccountStore<TimerState>(() => IDLE_TIMER);

export const readTimer = async (): Promise<void> => useTimer.setState(await ask('timer:state'));

export const startTimer = async (work: TimerWork): Promise<void> =>
  useTimer.setState(await ask('timer:start', work));

export const stopTimer = async (): Promise<void> => useTimer.setState(await ask('timer:stop'));
