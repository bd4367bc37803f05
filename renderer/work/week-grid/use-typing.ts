import { useAppState } from '@renderer/stores/app-state';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Place } from './use-writes';

export interface Typing {
  place: Place;
  text: string;
}

/**
 * Leaving a cell saves it, but Back and a reload take the cell away without that. So what is being typed is
 * noted on disk, and saved when the grid closes or, failing that, when it next opens. Null clears the note.
 */
export function useTyping(
  save: (typing: Typing) => void,
  isReadable: (text: string) => boolean,
): (typing: Typing | null) => void {
  const [key] = useState(() => `${useAppState.getState().accountKey}:week-grid:typing`);
  const note = (typing: Typing | null): void =>
    typing ? localStorage.setItem(key, JSON.stringify(typing)) : localStorage.removeItem(key);

  const saveNoted = useEffectEvent((moment: 'opening' | 'closing') => {
    const typing = JSON.parse(localStorage.getItem(key) ?? 'null') as Typing | null;
    if (!typing) return;
    // What cannot be saved now waits for the grid, where it can be corrected.
    if (moment === 'closing' && !(useAppState.getState().user && isReadable(typing.text))) return;
    note(null);
    save(typing);
  });
  useEffect(() => {
    saveNoted('opening');
    return () => saveNoted('closing');
  }, []);
  return note;
}
