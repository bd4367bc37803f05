import { ActionIcon, Box, Popover } from '@mantine/core';
import {
  addDays,
  formatDay,
  formatMonth,
  monthOf,
  parseTypedDay,
  type Day,
  type Month,
} from '@shared/domain/calendar';
import {
  endAtClock,
  formatWallTime,
  parseTypedClock,
  parseTypedWallTime,
  type WallTime,
} from '@shared/domain/time';
import { IconCalendar } from '@tabler/icons-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { today } from '../../stores/clock';
import { ParsedField, type ParsedProps } from './parsed';

export const Calendar = lazy(() => import('./calendar'));

interface CalendarButtonProps {
  disabled?: boolean;
  /** Typing is the keyboard's way to a date, so Tab skips the button unless it offers more. */
  tabbable?: boolean;
  children: (close: () => void) => ReactNode;
}

export function CalendarButton({ disabled, tabbable, children }: CalendarButtonProps): ReactNode {
  const [opened, setOpened] = useState(false);
  return (
    <Popover opened={opened} onChange={setOpened} position="bottom" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon
          size={24}
          aria-label="Abrir calendário"
          tabIndex={tabbable ? 0 : -1}
          disabled={disabled}
          onClick={() => setOpened(!opened)}
        >
          <IconCalendar size={15} />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown p="xs">
        <Suspense fallback={<Box w={260} h={260} />}>{children(() => setOpened(false))}</Suspense>
      </Popover.Dropdown>
    </Popover>
  );
}

function DayButton({
  day,
  onDay,
  disabled,
}: {
  day: Day | null;
  onDay: (day: Day) => void;
  disabled?: boolean;
}): ReactNode {
  return (
    <CalendarButton disabled={disabled}>
      {(close) => (
        <Calendar
          day={day}
          onDay={(chosen) => {
            onDay(chosen);
            close();
          }}
        />
      )}
    </CalendarButton>
  );
}

/** The value is `YYYY-MM-DD`. */
export function DateField(props: ParsedProps<Day>): ReactNode {
  return (
    <ParsedField
      placeholder="DD/MM/AAAA"
      parse={(typed) => parseTypedDay(typed, today())}
      format={formatDay}
      invalid="Data inválida"
      rightSection={<DayButton day={props.value ?? null} onDay={props.onChange} disabled={props.disabled} />}
      {...props}
    />
  );
}

function parseTypedMonth(typed: string): Month | null {
  const text = typed.trim();
  const day =
    parseTypedDay(/^\d+$/.test(text) ? `01${text}` : `01/${text}`, today()) ?? parseTypedDay(text, today());
  return day && monthOf(day);
}

/** The value is `YYYY-MM`. */
export function MonthField(props: ParsedProps<Month>): ReactNode {
  return (
    <ParsedField
      placeholder="MM/AAAA"
      parse={parseTypedMonth}
      format={formatMonth}
      invalid="Mês inválido. Use o formato 11/2026"
      {...props}
    />
  );
}

/**
 * The value is a wall time. A clock time typed alone falls on the field's day, else today. In an end that names its
 * `start`, it follows that start, even past midnight, unless the field already held a time over a day later.
 */
export function DateTimeField({
  start,
  ...props
}: ParsedProps<WallTime> & { start?: WallTime | null }): ReactNode {
  const { value, onChange, disabled } = props;
  const [atFocus, setAtFocus] = useState<WallTime | null>();
  const day = value?.slice(0, 10);
  const parse = (typed: string): WallTime | null => {
    const clock = parseTypedClock(typed);
    if (!clock) return parseTypedWallTime(typed, today());
    const spansDays = start && atFocus && atFocus > `${addDays(start.slice(0, 10), 1)}${start.slice(10)}`;
    return start && !spansDays ? endAtClock(start, clock) : `${atFocus?.slice(0, 10) ?? today()} ${clock}`;
  };
  const moveTo = (chosen: Day): void => onChange(`${chosen} ${value?.slice(11) ?? '09:00:00'}`);
  return (
    <ParsedField
      placeholder="DD/MM/AAAA HH:mm:ss"
      parse={parse}
      format={formatWallTime}
      invalid="Data e hora inválidas"
      onFocus={() => setAtFocus(value)}
      rightSection={<DayButton day={day ?? null} onDay={moveTo} disabled={disabled} />}
      {...props}
    />
  );
}
