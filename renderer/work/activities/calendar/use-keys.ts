import { companyZone } from '@renderer/stores/clock';
import { notify, notifyFailure } from '@renderer/ui/notify';
import { addDays } from '@shared/domain/calendar';
import { overlapSeconds, toInstant, toWallTime } from '@shared/domain/time';
import { useState, type KeyboardEvent } from 'react';
import { removeEntries } from '../editing/actions';
import { useMayRemove } from '../editing/rights';
import type { Stretch } from './days';
import { movedTo, stepped, type Draft } from './gestures';
import type { Surface } from './use-drag';

interface Keys {
  draft: Draft | null;
  onKey: (event: KeyboardEvent, whole: Stretch) => void;
  cancel: () => void;
}

const DIRECTIONS: Record<string, 1 | -1> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

function daysLater(draft: Draft, count: number): Draft {
  const start = toWallTime(draft.start, companyZone());
  return movedTo(draft, toInstant(addDays(start.slice(0, 10), count) + start.slice(10), companyZone()));
}

/** Arrows only show the new times, and Enter saves them, so that nobody changes an hour while trying to scroll. */
export function useKeys({ days, editing, magnetsFor }: Surface): Keys {
  const [draft, setDraft] = useState<Draft | null>(null);
  const mayRemove = useMayRemove();
  const cancel = (): void => setDraft(null);

  function arrow({ key, shiftKey, altKey }: KeyboardEvent, from: Draft, direction: 1 | -1): Draft {
    if (key === 'ArrowLeft' || key === 'ArrowRight')
      return from.entry?.end === null ? from : daysLater(from, direction);
    return stepped(from, shiftKey ? 'end' : altKey ? 'start' : 'whole', direction, magnetsFor(from.entry));
  }

  function onKey(event: KeyboardEvent, whole: Stretch): void {
    const { key, altKey, metaKey, ctrlKey } = event;
    const direction = DIRECTIONS[key];
    // Alt with ← or → goes back and forward, here as anywhere.
    if (metaKey || ctrlKey || (altKey && (key === 'ArrowLeft' || key === 'ArrowRight'))) return;
    if (key === 'Escape') return cancel();
    if (draft && (key === 'Enter' || key === ' ')) {
      event.preventDefault();
      cancel();
      return void editing.save(draft);
    }
    if (!direction && !(mayRemove && (key === 'Delete' || key === 'Backspace'))) return;
    event.preventDefault();
    const reason = editing.whyFixed(whole.entry);
    if (reason) return notify('warning', reason);
    if (!direction) return void removeEntries([whole.entry]).catch(notifyFailure);
    const next = arrow(event, draft ?? whole, direction);
    if (days.some((day) => overlapSeconds(day, next) > 0)) setDraft(next);
  }

  return { draft, onKey, cancel };
}
