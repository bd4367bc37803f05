import { notify, notifyFailure } from '@renderer/ui/notify';
import { useAction } from '@renderer/ui/use-action';
import { randomUuid } from '@shared/client/uuid';
import { overlapSeconds, type Interval } from '@shared/domain/time';
import type { TimeEntry } from '@shared/timer/entries';
import { applyEdits, changeEntry } from '../editing/actions';
import { useMayEdit } from '../editing/rights';
import { invoicedIn, LOCKED } from '../marks';
import type { CalendarDay } from './days';
import type { Draft } from './gestures';
import type { Mend } from './mending';

const CLOSED = `${LOCKED}: as horas dele só mudam se um gestor o reabrir.`;

export interface Editing {
  /** Why its times cannot change, if they cannot. */
  whyFixed: (entry: TimeEntry) => string | null;
  /** Why hours cannot go there, if they cannot. */
  whyRefused: (times: Interval) => string | null;
  /** Stores new times, or asks what a new activity was. */
  save: (draft: Draft) => Promise<void>;
  mend: (mend: Mend, done: string) => void;
}

export function useEditing(days: CalendarDay[], onCreate: (times: Interval) => void): Editing {
  const mayEdit = useMayEdit();
  const mending = useAction(({ edits }: Mend, done: string) => applyEdits(edits(randomUuid()), done));

  function whyFixed({ locked, invoiceNumber, end }: TimeEntry): string | null {
    if (locked) return CLOSED;
    if (invoiceNumber) return `${invoicedIn(invoiceNumber)}: o horário só muda se ela for cancelada.`;
    return mayEdit || end === null ? null : 'O seu perfil não permite alterar atividades.';
  }

  const whyRefused = (times: Interval): string | null =>
    days.some((day) => day.rules?.locked && overlapSeconds(day, times) > 0) ? CLOSED : null;

  async function save({ entry, start, end }: Draft): Promise<void> {
    const refusal = whyRefused({ start, end });
    if (refusal) notify('warning', refusal);
    else if (entry) await changeEntry(entry, { start, end }).catch(notifyFailure);
    else onCreate({ start, end });
  }

  return { whyFixed, whyRefused, save, mend: mending.run };
}
