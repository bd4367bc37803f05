import { SelectBox, useSelection } from '@renderer/ui/list/selection';
import { useFirstScreenful } from '@renderer/ui/use-first-screenful';
import { addDays, type Day } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import type { Interval } from '@shared/domain/time';
import { keyOf, type FinishedEntry } from '@shared/timer/entries';
import { memo, type ReactNode } from 'react';
import { BulkBar } from '../editing/bulk-bar';
import { useMayEdit } from '../editing/rights';
import type { HistoryDay, HistoryProps } from './days';
import { HistoryRow } from './history-row';
import classes from './history.module.css';
import { useUnstoredSeconds } from './use-unstored-seconds';

const PIXELS_PER_DAY = 240;

// A day is parsed as midnight UTC, so it is printed in UTC too.
const LONG_DAY = new Intl.DateTimeFormat('pt-BR', {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  timeZone: 'UTC',
});

function dayName(day: Day, today: Day): string {
  if (day === today) return 'Hoje';
  if (day === addDays(today, -1)) return 'Ontem';
  const year = day.slice(0, 4);
  return LONG_DAY.format(Date.parse(day)) + (today.startsWith(year) ? '' : ` de ${year}`);
}

function DayTotal({ day, seconds, stored }: HistoryDay & { stored: Interval[] }): ReactNode {
  return (
    <span className={classes.duration}>{formatDuration(seconds + useUnstoredSeconds(stored)(day))}</span>
  );
}

const entriesOf = ({ pieces }: HistoryDay): FinishedEntry[] => pieces.map(({ entry }) => entry);

export const History = memo(function History({ days, stored, today }: HistoryProps): ReactNode {
  const mayEdit = useMayEdit();
  // An activity that crosses midnight is in two days.
  const selection = useSelection([...new Set(days.flatMap(entriesOf))], keyOf);
  const selectBox = (label: string, entries: FinishedEntry[]): ReactNode =>
    mayEdit && <SelectBox label={label} rows={entries} selection={selection} />;
  return (
    <>
      {useFirstScreenful(days, PIXELS_PER_DAY).map((history) => (
        <section key={history.day} className={classes.day} aria-label={dayName(history.day, today)}>
          <div className={classes.heading}>
            {selectBox(`Selecionar o dia: ${dayName(history.day, today)}`, entriesOf(history))}
            <h2>{dayName(history.day, today)}</h2>
            <DayTotal {...history} stored={stored} />
          </div>
          <ul>
            {history.pieces.map((piece) => (
              <li
                key={keyOf(piece.entry)}
                className={classes.row}
                data-selected={selection.has(piece.entry) || undefined}
              >
                {selectBox(`Selecionar ${piece.entry.work.description}`, [piece.entry])}
                <HistoryRow piece={piece} stored={stored} />
              </li>
            ))}
          </ul>
        </section>
      ))}
      {selection.rows.length > 0 && (
        <div className={classes.selected}>
          <BulkBar entries={selection.rows} onClear={selection.clear} />
        </div>
      )}
    </>
  );
});
