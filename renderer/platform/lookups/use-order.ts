import { arrayMove } from '@dnd-kit/sortable';
import { notifyFailure } from '@renderer/ui/notify';
import { createIntention } from '@renderer/ui/writing/intention';
import { lookups, type LookupList, type LookupRow } from '@shared/api/platform/lookups';
import { useRef, useState } from 'react';

interface Order {
  rows: LookupRow[];
  move: (from: number, to: number) => void;
  /** The last move, in words, for screen readers. */
  announcement: string;
}

/** Shows a move at once, and saves the moves one after another, so that the last one stands. */
export function useOrder(list: LookupList): Order {
  const [wanted, setWanted] = useState<{ ids: number[]; saved?: boolean } | null>(null);
  const [announcement, announce] = useState('');
  const [intention] = useState(() => createIntention());
  const saving = useRef<Promise<unknown>>(Promise.resolve());

  if (wanted?.saved && list.rows.map(({ id }) => id).join() === wanted.ids.join()) setWanted(null);
  const place = ({ id }: LookupRow): number =>
    wanted?.ids.includes(id) ? wanted.ids.indexOf(id) : list.rows.length;
  const rows = list.rows.toSorted((a, b) => place(a) - place(b));

  async function save(ids: number[], before: number[]): Promise<void> {
    try {
      await intention.run(({ write }) =>
        write(lookups.reorder, { params: { list: list.key }, body: { ids }, expected: { ids: before } }),
      );
      setWanted((latest) => (latest?.ids === ids ? { ids, saved: true } : latest));
    } catch (error) {
      notifyFailure(error);
      setWanted(null);
    }
  }

  function move(from: number, to: number): void {
    if (from === to || !rows[to]) return;
    const before = rows.map(({ id }) => id);
    const ids = arrayMove(before, from, to);
    setWanted({ ids });
    announce(`${rows[from]?.name}: posição ${to + 1} de ${rows.length}`);
    saving.current = saving.current.then(() => save(ids, before));
  }

  return { rows, move, announcement };
}
