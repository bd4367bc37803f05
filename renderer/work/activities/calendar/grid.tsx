import { VisuallyHidden } from '@mantine/core';
import { companyZone } from '@renderer/stores/clock';
import { formatDay } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { freeTime, lengthOf } from '@shared/domain/free-time';
import { sumOf } from '@shared/domain/rows';
import { DAY, dayOf, HOUR, MINUTE, twoDigits, type Instant, type Interval } from '@shared/domain/time';
import type { Magnets } from '@shared/domain/timeline';
import { isSameEntry, keyOf, type TimeEntry } from '@shared/timer/entries';
import { useEffect, useRef, type CSSProperties, type MouseEvent, type ReactNode } from 'react';
import { Block } from './block';
import { partsWithin, stretchOf, type CalendarDay } from './days';
import { boxOf, instantAt, pointAt, shareOf, timesOf } from './geometry';
import type { Draft, Grip } from './gestures';
import classes from './grid.module.css';
import { Heading } from './heading';
import { Clash, Gap, Ghost } from './marks';
import { fillOf, trimOf, type Mend } from './mending';
import { useDrag, type Surface } from './use-drag';
import { useEditing } from './use-editing';
import { useKeys } from './use-keys';
import { useScroll } from './use-scroll';

const MAGNET_PX = 7;
const HOURS = Array.from({ length: 23 }, (_, index) => index + 1);

export interface Zoom {
  pixelsPerHour: number;
  step: number;
}

interface GridProps {
  days: CalendarDay[];
  entries: TimeEntry[];
  now: Instant;
  zoom: Zoom;
  isLoading: boolean;
  onOpen: (entry: TimeEntry) => void;
  onCreate: (times: Interval) => void;
  onDay: (day: CalendarDay) => void;
}

const describe = (draft: Draft): string =>
  `${timesOf(draft)} · ${formatDuration(lengthOf(draft), 'minutes')}`;

/** A click takes the gap under it, or else an hour of free time from that half hour. */
function timesAround(instant: Instant, { gaps, pieces, ...day }: CalendarDay): Interval | undefined {
  const holds = ({ start, end }: Interval): boolean => start <= instant && instant < end;
  const free = freeTime(day, pieces).find(holds);
  if (!free) return undefined;
  const start = Math.max(free.start, instant - (instant % (30 * MINUTE)));
  return gaps.find(holds) ?? { start, end: Math.min(free.end, start + HOUR) };
}

export function Grid({ days, entries, now, zoom, isLoading, onOpen, onCreate, onDay }: GridProps): ReactNode {
  const scroller = useScroll(days, zoom.pixelsPerHour, now);
  const columns = useRef<HTMLDivElement>(null);
  const editing = useEditing(days, onCreate);
  const magnetsFor = (moved: TimeEntry | null): Magnets => ({
    edges: entries
      .filter((entry) => !moved || !isSameEntry(entry, moved))
      .flatMap(({ start, end }) => (end === null ? [start] : [start, end])),
    reach: (MAGNET_PX / zoom.pixelsPerHour) * HOUR,
    step: zoom.step,
  });
  const surface: Surface = { scroller, columns, days, editing, magnetsFor };
  const drag = useDrag(surface);
  const keys = useKeys(surface);
  const draft = drag.draft ?? keys.draft;
  const mayChange = (entry: TimeEntry): boolean => !editing.whyFixed(entry);
  const create = (times: Interval): void => void editing.save({ ...times, entry: null });

  // An activity that changes day is drawn anew, and a mended gap takes its button away.
  const lastChanged = useRef<TimeEntry>(null);
  useEffect(() => {
    if (!lastChanged.current || document.activeElement !== document.body) return;
    const block = columns.current?.querySelector<HTMLElement>(`[data-entry="${keyOf(lastChanged.current)}"]`);
    block?.focus({ preventScroll: true });
  }, [entries]);

  function mend(chosen: Mend, done: string): void {
    lastChanged.current = chosen.entry;
    editing.mend(chosen, done);
  }

  function createAt(click: MouseEvent<HTMLElement>): void {
    if ((click.target as Element).closest('button') || click.detail > 1) return;
    const point = pointAt(click, click.currentTarget, days);
    const times = timesAround(instantAt(point), point.day);
    if (times) create(times);
  }

  /** In the order of the clock, which Tab follows. */
  function contentsOf(day: CalendarDay): ReactNode[] {
    const blocks = day.pieces.map((piece): [Instant, ReactNode] => {
      const { entry } = piece;
      const whole = stretchOf(entry, now);
      const gripAt = (target: EventTarget): Grip =>
        ((target as HTMLElement).dataset.grip as Grip | undefined) ?? 'whole';
      return [
        piece.start,
        <Block
          key={keyOf(entry)}
          {...{ day, piece, whole }}
          fixed={editing.whyFixed(entry)}
          isDrafted={Boolean(draft?.entry && isSameEntry(draft.entry, entry))}
          onPointerDown={(press) => {
            keys.cancel();
            drag.begin(press, { whole, grip: gripAt(press.target) });
          }}
          onKeyDown={(event) => keys.onKey(event, whole)}
          onFocus={() => (lastChanged.current = entry)}
          onBlur={keys.cancel}
          onClick={({ detail }) => detail < 2 && onOpen(entry)}
        />,
      ];
    });
    const gaps = day.gaps.map((gap): [Instant, ReactNode] => [
      gap.start,
      <Gap
        key={`gap ${gap.start}`}
        day={day}
        times={gap}
        mend={fillOf(gap, entries, mayChange)}
        onMend={(fill) => mend(fill, 'Lacuna preenchida')}
        onCreate={() => create(gap)}
      />,
    ]);
    const clashes = day.overlaps.map((overlap): [Instant, ReactNode] => [
      overlap.start,
      <Clash
        key={`${keyOf(overlap.earlier.entry)} ${keyOf(overlap.later.entry)}`}
        day={day}
        times={overlap}
        mend={trimOf(overlap, mayChange, now)}
        onMend={(trim) => mend(trim, 'Sobreposição aparada')}
      />,
    ]);
    return [...blocks, ...gaps, ...clashes].toSorted(([a], [b]) => a - b).map(([, node]) => node);
  }

  const style = { '--hour': `${zoom.pixelsPerHour}px`, '--days': days.length } as CSSProperties;
  return (
    <div
      ref={scroller}
      className={classes.scroller}
      inert={isLoading}
      style={style}
      data-drafting={drag.draft ? true : undefined}
    >
      <header className={classes.headings}>
        <p className={`${classes.total} figures`}>
          Total{' '}
          <strong>
            {formatDuration(
              sumOf(days, ({ seconds }) => seconds),
              'minutes',
            )}
          </strong>
        </p>
        {days.map((day) => (
          <Heading key={day.day} day={day} now={now} onClick={() => onDay(day)} />
        ))}
      </header>
      <div className={`${classes.hours} figures`} aria-hidden>
        {HOURS.map((hour) => (
          <span key={hour} style={{ top: `${(100 * hour * HOUR) / DAY}%` }}>
            {twoDigits(hour)}:00
          </span>
        ))}
      </div>
      <div
        ref={columns}
        role="presentation"
        className={classes.columns}
        onPointerDown={drag.begin}
        onClickCapture={drag.ignoreDrop}
        onClick={createAt}
      >
        {days.map((day) => (
          <section
            key={day.day}
            aria-label={formatDay(day.day)}
            className={classes.column}
            data-locked={day.rules?.locked || undefined}
          >
            {day.rules?.expected !== 0 && (
              <div className={classes.commercial} style={boxOf(day.commercial, day)} />
            )}
            {contentsOf(day)}
            {day.start <= now && now < day.end && (
              <div className={classes.now} style={{ top: `${100 * shareOf(now, day)}%` }} />
            )}
            {draft &&
              partsWithin(day, [draft]).map((part) => (
                <Ghost
                  key="ghost"
                  day={day}
                  times={part}
                  label={describe(draft)}
                  isRefused={editing.whyRefused(draft) !== null}
                  staysInView={!drag.draft && part.start === draft.start}
                />
              ))}
          </section>
        ))}
      </div>
      <VisuallyHidden aria-live="polite">
        {keys.draft &&
          `${formatDay(dayOf(keys.draft.start, companyZone()))} ${describe(keys.draft)}. Enter salva; Esc desiste.`}
      </VisuallyHidden>
      {keys.draft && (
        <p className={classes.hint} aria-hidden>
          Enter salva · Esc desiste · Shift muda o fim · Alt muda o início
        </p>
      )}
    </div>
  );
}
