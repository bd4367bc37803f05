import { Button, Flex, Stack } from '@mantine/core';
import { formatDay, type Day, type DayRange } from '@shared/domain/calendar';
import { IconCalendarTime, IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { today } from '../../stores/clock';
import { Calendar, CalendarButton } from '../inputs/dates';
import { ParsedField } from '../inputs/parsed';
import { IconButton } from '../links';
import { Notice, NoticeAction } from '../states';
import classes from './list.module.css';
import { monthAround, parseRange, shift, weekAround } from './periods';
import type { Period } from './use-list';

function presets(day: Day): [string, DayRange | null][] {
  const year = day.slice(0, 4);
  return [
    ['Hoje', { from: day, to: day }],
    ['Esta semana', weekAround(day)],
    ['Este mês', monthAround(day)],
    ['Mês passado', monthAround(day, -1)],
    ['Este ano', { from: `${year}-01-01`, to: `${year}-12-31` }],
    ['Todo o período', null],
  ];
}

export function PeriodFilter({
  period: { range, set },
  label = 'Período',
}: {
  period: Period;
  label?: string;
}): ReactNode {
  const move = (step: 1 | -1): void => set(range ? shift(range, step) : monthAround(today()));
  const chooser = (close: () => void): ReactNode => {
    const choose = (chosen: DayRange | null): void => {
      set(chosen);
      close();
    };
    return (
      <Flex gap="xs" direction={{ base: 'column', xs: 'row' }}>
        <Stack gap={2}>
          {presets(today()).map(([name, preset]) => (
            <Button key={name} variant="subtle" color="gray" justify="start" onClick={() => choose(preset)}>
              {name}
            </Button>
          ))}
        </Stack>
        <Calendar range={range} onRange={choose} />
      </Flex>
    );
  };
  return (
    <div className={classes.period}>
      <IconButton label="Anterior" variant="default" icon={IconChevronLeft} onClick={() => move(-1)} />
      <ParsedField
        size="xs"
        aria-label={label}
        placeholder="Todo o período"
        value={range}
        onChange={set}
        parse={(typed) => parseRange(typed, today())}
        format={({ from, to }) => `${formatDay(from)} - ${formatDay(to)}`}
        invalid="Use DD/MM/AAAA - DD/MM/AAAA"
        rightSection={<CalendarButton tabbable>{chooser}</CalendarButton>}
      />
      <IconButton label="Seguinte" variant="default" icon={IconChevronRight} onClick={() => move(1)} />
    </div>
  );
}

/** Says so when a list has opened on last month. */
export function PeriodNotice({ period: { range, isDefault, set } }: { period: Period }): ReactNode {
  const thisMonth = monthAround(today());
  if (!isDefault || range?.from === thisMonth.from) return null;
  return (
    <Notice
      icon={IconCalendarTime}
      action={<NoticeAction onClick={() => set(thisMonth)}>Ver mês atual</NoticeAction>}
    >
      Antes do dia 15, a lista abre no mês anterior.
    </Notice>
  );
}
