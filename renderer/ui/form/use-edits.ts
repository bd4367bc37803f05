import { useEffect, useEffectEvent, useState, type Dispatch, type SetStateAction } from 'react';
import { useLocation } from 'react-router-dom';
import { useAppState } from '../../stores/app-state';

const interrupted = new Map<string, object>();

/** What was typed in a form. If the session ends under it, the same account finds it again after signing in. */
export function useEdits<Values>(
  formName: string,
): [Partial<Values>, Dispatch<SetStateAction<Partial<Values>>>, keep: () => void] {
  const { pathname } = useLocation();
  const [accountKey] = useState(useAppState.getState().accountKey);
  const key = `${accountKey} ${pathname} ${formName}`;
  const [edits, setEdits] = useState<Partial<Values>>(() => interrupted.get(key) ?? {});

  const keepIfSignedOut = useEffectEvent(() => {
    if (accountKey && !useAppState.getState().user) interrupted.set(key, edits);
  });
  useEffect(() => {
    interrupted.delete(key);
    return useAppState.subscribe(() => keepIfSignedOut());
  }, [key]);

  return [edits, setEdits, () => void interrupted.set(key, edits)];
}
