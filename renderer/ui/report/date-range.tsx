import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { today } from '../../stores/clock';
import { DateField } from '../inputs/dates';
import { IconButton } from '../links';
import { monthAround, shift } from '../list/periods';
import classes from './report.module.css';
import type { Report } from './use-report';

/** A report's two dates, both required, between arrows that move the whole period. */
export function DateRange({
  dates,
  setDates,
  range,
}: Pick<Report, 'dates' | 'setDates' | 'range'>): ReactNode {
  const move = (step: 1 | -1): void => setDates(range ? shift(range, step) : monthAround(today()));
  const orderFault = dates.from && !range ? 'O fim não pode ser antes do início' : undefined;
  return (
    <div className={classes.dates}>
      <IconButton label="Anterior" variant="default" icon={IconChevronLeft} onClick={() => move(-1)} />
      <DateField
        size="xs"
        aria-label="Data de Início"
        value={dates.from}
        onChange={(from) => setDates({ ...dates, from })}
        error={dates.from ? undefined : 'Data de Início é requerido'}
      />
      <DateField
        size="xs"
        aria-label="Data de Fim"
        value={dates.to}
        onChange={(to) => setDates({ ...dates, to })}
        error={dates.to ? orderFault : 'Data de Fim é requerido'}
      />
      <IconButton label="Seguinte" variant="default" icon={IconChevronRight} onClick={() => move(1)} />
    </div>
  );
}
