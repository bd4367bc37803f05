import { formatExactly } from '@shared/domain/duration';
import type { GridCell } from '@shared/domain/week-grid';
import { IconPlayerPlay, IconStack2 } from '@tabler/icons-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Entry } from './entries';
import { moveFocus } from './keys';
import { nameOf, type Place, type Writes } from './use-writes';

interface CellProps {
  place: Place;
  cell: GridCell<Entry>;
  /** Why nothing can be typed here. */
  barred: string | undefined;
  writes: Writes;
  onOpen: () => void;
}

export function Cell({ place, cell, barred, writes, onOpen }: CellProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const write = writes.at(place);
  const stored = cell.seconds > 0 ? formatExactly(cell.seconds) : '';

  if (!cell.typable) {
    const isRunning = cell.entries.some(({ running }) => running);
    const Mark = isRunning ? IconPlayerPlay : IconStack2;
    const shown = stored || 'Em curso';
    return (
      <button
        type="button"
        data-cell
        title="Abrir as atividades"
        aria-label={`${nameOf(place)}: ${shown}. Abrir as atividades`}
        onClick={onOpen}
        onKeyDown={(event) => event.key !== 'Enter' && moveFocus(event)}
      >
        <Mark size={12} />
        {shown}
      </button>
    );
  }

  function type(text: string | null): void {
    setTyped(text);
    writes.note(text === null ? null : { place, text });
  }

  function commit(text: string | null | undefined): void {
    type(null);
    if (typeof text === 'string') writes.commit(place, text);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const isRefused = write?.state === 'refused';
    if (event.key === 'Escape') {
      type(null);
      if (isRefused) writes.discard(place);
    } else if (event.key === 'Enter' && isRefused && typed === null) {
      commit(write.text);
    } else if (!moveFocus(event) && event.key === 'Enter') {
      // Leaving the cell is what saves it, and the last row has nowhere to go.
      event.preventDefault();
      commit(typed);
    }
  }

  return (
    <input
      data-cell
      data-state={write?.state}
      aria-label={nameOf(place)}
      aria-invalid={write?.state === 'refused'}
      title={barred ?? write?.reason}
      autoComplete="off"
      readOnly={barred !== undefined}
      value={typed ?? write?.text ?? stored}
      onChange={(event) => type(event.target.value)}
      onFocus={(event) => event.target.select()}
      onBlur={() => commit(typed)}
      onKeyDown={onKeyDown}
    />
  );
}
