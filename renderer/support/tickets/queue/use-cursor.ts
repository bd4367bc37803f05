import { useWindowEvent } from '@mantine/hooks';
import { useKeptForVisit } from '@renderer/stores/remembered';
import type { Ticket } from '@shared/api/support/tickets';
import { useLayoutEffect, useRef } from 'react';

export interface Cursor {
  /** The ticket whose row holds the focus. */
  current: () => Ticket | undefined;
  /** With the focus elsewhere, the first move returns to the row last visited. */
  move: (step: 1 | -1) => void;
}

const focusedId = (): number =>
  Number(document.activeElement?.closest<HTMLElement>('tr[data-id]')?.dataset.id);

const linkOf = (ticket: Ticket | undefined): HTMLElement | null =>
  document.querySelector(`tr[data-id="${ticket?.id}"] [data-main] > a`);

/** The cursor is the focus itself, so Enter opens a row and a screen reader follows along. */
export function useCursor(rows: Ticket[]): Cursor {
  const [lastId, setLastId] = useKeptForVisit<number | null>('tickets:cursor', null);
  /** Where the focus is among the rows; null once it has left them. */
  const place = useRef<{ id: number; index: number } | null>(null);
  const rowOf = (id: number | null): Ticket | undefined => rows.find((row) => row.id === id);

  useWindowEvent('focusin', () => {
    // The bar and a dialog only borrow the focus.
    if (document.activeElement?.closest('[data-queue-bar], [role=dialog]')) return;
    const id = focusedId();
    place.current = id ? { id, index: rows.findIndex((row) => row.id === id) } : null;
    if (id) setLastId(id);
  });

  // A row or a picker that leaves the screen takes the focus with it.
  useLayoutEffect(() => {
    if (!place.current) return;
    const { id, index } = place.current;
    const row = rowOf(id) ?? rows[index] ?? rows.at(-1);
    if (row?.id === id) place.current.index = rows.indexOf(row);
    if (document.activeElement === document.body) linkOf(row)?.focus({ preventScroll: true });
  });

  const current = (): Ticket | undefined => rowOf(focusedId());
  return {
    current,
    move(step) {
      const from = current();
      linkOf(from ? rows[rows.indexOf(from) + step] : (rowOf(lastId) ?? rows[0]))?.focus();
    },
  };
}
