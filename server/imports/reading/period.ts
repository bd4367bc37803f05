// When a row of hours began and how long it lasted, from whichever of start, end and duration it has.
import { formatDuration } from '@shared/domain/duration';
import { atClockTime, DAY, HOUR, MINUTE, type Instant } from '@shared/domain/time';
import { readDuration, type Duration } from './durations';
import { readMoment, type DateStyle, type Moment } from './moments';
import { quoted, RowFault } from './table';

export type PeriodCells = Partial<
  Record<'start_date' | 'start_time' | 'end_date' | 'end_time' | 'duration', string | null>
>;

export interface PeriodStyle extends DateStyle {
  durationUnit: number | null;
  breakUnits: (number | null)[];
  /** Our own export, whose Total counts only what lies inside the exported period. */
  ownExport: boolean;
  /** The name of a contract's fee or hours says that they are a month's. */
  perMonth?: boolean;
}

export interface Period {
  start: Instant;
  seconds: number;
  untimed: boolean;
}

/** Past this, an end before the start is likelier a slip or a missing PM than a night's work. */
export const LONGEST_UNDATED_NIGHT = 14 * HOUR;
const LONGEST_PERIOD = 366 * DAY;

function joinMoment(
  date: PeriodCells['start_date'],
  time: PeriodCells['start_time'],
  of: string,
  style: DateStyle,
): Moment | RowFault {
  const [inDate, inTime] = [date ? readMoment(date, style) : {}, time ? readMoment(time, style) : {}];
  if (!inDate) return new RowFault(`Data de ${of} inválida: ${quoted(date ?? '')}`);
  if (!inTime) return new RowFault(`Hora de ${of} inválida: ${quoted(time ?? '')}`);
  if (inDate.day && inTime.day && inDate.day !== inTime.day)
    return new RowFault(`A data e a hora de ${of} indicam dias diferentes`);
  // A spreadsheet shows a date and time at midnight as a date alone.
  const isMidnight = inTime.day !== undefined;
  return {
    day: inDate.day ?? inTime.day,
    clock: inTime.clock ?? inDate.clock ?? (isMidnight ? 0 : undefined),
  };
}

/** The seconds on which the clock and the duration agree. `coarse` times show no seconds, so a finer duration wins. */
function agreed(span: number, { readings }: Duration, coarse: boolean): number | undefined {
  if (readings.some(({ seconds, slack }) => Math.abs(seconds - span) <= slack)) return span;
  return readings.find(
    ({ seconds, slack }) => coarse && slack === 1 && Math.abs(seconds - span) < MINUTE && span > 0,
  )?.seconds;
}

function between(
  start: Required<Moment>,
  end: Moment & { clock: number },
  duration: Duration | null,
  style: PeriodStyle,
): number | RowFault {
  const from = atClockTime(start.day, start.clock, style.zone);
  const spanTo = (daysLater: number): number =>
    atClockTime(end.day ?? start.day, end.clock + daysLater * DAY, style.zone) - from;
  const overnight = !end.day && end.clock < start.clock;
  const span = spanTo(overnight ? 1 : 0);
  if (span < 0) return new RowFault('O término é anterior ao início');
  if (!duration) {
    const doubtful = overnight && span > LONGEST_UNDATED_NIGHT;
    return doubtful
      ? new RowFault('O término é anterior ao início. Se foi no dia seguinte, informe a duração')
      : span;
  }
  if (style.ownExport && (duration.alone ?? Infinity) <= span) return span;

  // With no end date, only the duration tells how many midnights went by.
  const days = Math.round((Math.min(duration.alone ?? 0, LONGEST_PERIOD) - (end.clock - start.clock)) / DAY);
  const onTheClock =
    (Date.parse(end.day ?? start.day) - Date.parse(start.day)) / 1000 + end.clock - start.clock;
  const coarse = start.clock % MINUTE === 0 && end.clock % MINUTE === 0;
  const seconds =
    agreed(span, duration, coarse) ??
    (end.day || days < 1 ? undefined : agreed(spanTo(days), duration, coarse));
  if (seconds !== undefined) return seconds;
  const change = Math.abs(onTheClock - span) === HOUR ? ', com a mudança do horário de verão' : '';
  return new RowFault(
    `A duração não confere com o início e o término, que dão ${formatDuration(span)}${change}`,
  );
}

function measure(cells: PeriodCells, style: PeriodStyle): Period | RowFault {
  const start = joinMoment(cells.start_date, cells.start_time, 'início', style);
  if (start instanceof RowFault) return start;
  const end = joinMoment(cells.end_date, cells.end_time, 'término', style);
  if (end instanceof RowFault) return end;
  const { day } = start;
  if (!day)
    return new RowFault(
      cells.start_date ? `Data de início inválida: ${quoted(cells.start_date)}` : 'Falta a data de início',
    );
  const duration = readDuration(cells.duration ?? '', style.durationUnit);
  if (cells.duration && !duration) return new RowFault(`Duração inválida: ${quoted(cells.duration)}`);

  // Where dates and times share their cells, a date alone beside a date and time is a midnight.
  const shareCells = cells.start_time === undefined && cells.end_time === undefined && end.day !== undefined;
  const midnight =
    shareCells && (style.ownExport || (start.clock ?? end.clock) !== undefined) ? 0 : undefined;
  const [startClock, endClock] = [start.clock ?? midnight, end.clock ?? midnight];
  const from = atClockTime(day, startClock ?? 0, style.zone);
  if (startClock !== undefined && endClock !== undefined) {
    const seconds = between({ day, clock: startClock }, { day: end.day, clock: endClock }, duration, style);
    return seconds instanceof RowFault ? seconds : { start: from, seconds, untimed: false };
  }
  if (endClock !== undefined) return new RowFault('Falta a hora de início');
  const hasEndColumn = cells.end_time !== undefined || cells.end_date !== undefined;
  if (startClock !== undefined && hasEndColumn && (!duration || style.ownExport))
    return new RowFault('Falta o término: a atividade pode estar em andamento');
  if (!duration) return new RowFault('Falta a duração');
  if (duration.alone === null)
    return new RowFault(`Duração ambígua: ${quoted(cells.duration ?? '')}. Escreva-a como horas:minutos`);
  const untimed = startClock === undefined;
  if (untimed && duration.alone > DAY)
    return new RowFault('A duração passa de 24 horas, e falta a hora de início');
  return { start: from, seconds: duration.alone, untimed };
}

/** A cell is undefined where the file has no such column, and null where it is empty. */
export function readPeriod(cells: PeriodCells, style: PeriodStyle): Period | RowFault {
  const period = measure(cells, style);
  if (period instanceof RowFault) return period;
  if (period.seconds > LONGEST_PERIOD) return new RowFault('A duração passa de um ano');
  return period.seconds > 0 ? period : new RowFault('A duração é zero');
}
