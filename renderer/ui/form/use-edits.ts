import type { AppState } from '@shared/ipc';
import { useEffect, useEffectEvent, useState, type Dispatch, type SetStateAction } from 'react';
import { useLocation } from 'react-router-dom';
import { useAppState } from '../../stores/app-state';

const interrupted = new Map<string, object>();

/** What was typed in a form. If signing in or enrolling takes its place, the same account finds it again afterwards. */
export function useEdits<Values>(
  formName: string,
): [Partial<Values>, Dispatch<SetStateAction<Partial<Values>>>, keep: () => void] {
  const { pathname } = useLocation();
  const [accountKey] = useState(useAppState.getState().accountKey);
  const key = `${accountKey} ${pathname} ${formName}`;
  const [edits, setEdits] = useState<Partial<Values>>(() => interrupted.get(key) ?? {});

  const keepIfInterrupted = useEffectEvent((now: AppState, before: AppState) => {
    const isSentToEnrol = now.user?.must_enrol && !before.user?.must_enrol;
    if (accountKey && (!now.user || isSentToEnrol)) interrupted.set(key, edits);
  });
  useEffect(() => {
    interrupted.delete(key);
    return useAppState.subscribe((now, before) => keepIfInterrupted(now, before));
  }, [key]);

  return [edits, setEdits, () => void interrupted.set(key, edits)];
}
