// The stretches worked in a row that has several pairs of times, or a break.
import { formatDuration } from '@shared/domain/duration';
import { PUNCH_FIELDS } from '@shared/domain/import-fields';
import { atClockTime, DAY, dayOf, HOUR, MINUTE, type Interval } from '@shared/domain/time';
import { readDuration, type Duration } from './durations';
import { readMoment } from './moments';
import { LONGEST_UNDATED_NIGHT, readPeriod, type Period, type PeriodStyle } from './period';
import { quoted, RowFault, type Values } from './table';

/** Past this, a break is likelier a clock time or a missing PM. */
const LONGEST_BREAK = 6 * HOUR;
const NOON = 12 * HOUR;
const RANGE = /^(?:das? )?(\d\S*?) ?(?:-|–|\/|[aà]s?|até) ?(\d\S*)$/i;
const NO_BREAK = /^(n[aã]o|sem( intervalo)?|n\/a|x|s\/i)$/i;

const worked = (stretches: Interval[]): number =>
  stretches.reduce((sum, { start, end }) => sum + end - start, 0);

const confirms = (duration: Duration, seconds: number): boolean =>
  duration.readings.some((reading) => Math.abs(reading.seconds - seconds) <= reading.slack);

/** The filled times in order, as seconds after the first day's midnight. */
function readClocks(cells: (string | null | undefined)[], style: PeriodStyle): number[] | RowFault {
  const punches: { clock: number; isOut: boolean }[] = [];
  for (const [turn, cell] of cells.entries()) {
    if (!cell) continue;
    const clock = readMoment(cell, style)?.clock;
    if (clock === undefined) return new RowFault(`Horário inválido: ${quoted(cell)}`);
    // Sheets fill an unused pair with 00:00 twice.
    if (clock === 0 && punches.at(-1)?.clock === 0 && isUnusedPair(cells, turn, style)) punches.pop();
    else punches.push({ clock, isOut: turn % 2 > 0 });
  }
  if (punches.length % 2 > 0 || punches.some(({ isOut }, turn) => isOut !== turn % 2 > 0))
    return new RowFault('Falta um horário: há uma entrada sem saída, ou uma saída sem entrada');
  const clocks: number[] = [];
  for (const { clock, isOut } of punches) {
    const previous = clocks.at(-1) ?? 0;
    const passesMidnight = clock < previous % DAY;
    const step = clock - (previous % DAY) + (passesMidnight ? DAY : 0);
    clocks.push(previous + step);
    const isDoubtful = passesMidnight && step > (isOut ? LONGEST_UNDATED_NIGHT : LONGEST_BREAK);
    if (isDoubtful || previous + step - (clocks[0] ?? 0) > DAY)
      return new RowFault('Os horários estão fora de ordem');
  }
  return clocks;
}

/** Of three midnights in a row, the first ends a shift and the other two are the unused pair. */
function isUnusedPair(cells: (string | null | undefined)[], turn: number, style: PeriodStyle): boolean {
  const zerosAfter = cells.slice(turn + 1).filter((cell) => cell && readMoment(cell, style)?.clock === 0);
  return zerosAfter.length % 2 === 0 || turn % 2 > 0;
}

function punched(
  cells: (string | null | undefined)[],
  values: Values,
  style: PeriodStyle,
): Interval[] | RowFault {
  const date = values.start_date;
  const day = date && readMoment(date, style)?.day;
  if (!day) return new RowFault(date ? `Data de início inválida: ${quoted(date)}` : 'Falta a data de início');
  const clocks = readClocks(cells, style);
  if (clocks instanceof RowFault) return clocks;
  const instants = clocks.map((clock) => atClockTime(day, clock, style.zone));
  return instants
    .flatMap((start, turn) => (turn % 2 ? [] : [{ start, end: instants[turn + 1] ?? start }]))
    .filter(({ start, end }) => end > start);
}

/** The lengths that a break's cell may mean. `1,30` has two, and a bare `60` is minutes. */
function breakLengths(cell: string | null | undefined, unit: number | null): number[] | RowFault {
  if (!cell || NO_BREAK.test(cell)) return [0];
  const number = /^\d*[.,]?\d+$/.test(cell) ? Number(cell.replace(',', '.')) : undefined;
  const [, hours, minutes] = /^(\d)[.,](15|30?|45)$/.exec(cell) ?? [];
  const lengths = ((): (number | null | undefined)[] => {
    if (number === undefined || unit) return [readDuration(cell, unit)?.alone];
    if (minutes) return [number * HOUR, Number(hours) * HOUR + Number(minutes.padEnd(2, '0')) * MINUTE];
    // A cell that lost its format shows a fraction of a day.
    if (/^0[.,][01]\d{3}/.test(cell)) return [Math.round((number * DAY) / MINUTE) * MINUTE];
    return [number * (number < 5 ? HOUR : number < 300 ? MINUTE : 1)];
  })().filter((length) => typeof length === 'number');
  if (lengths.length === 0) return new RowFault(`Intervalo inválido: ${quoted(cell)}`);
  return lengths.some((length) => length > LONGEST_BREAK)
    ? new RowFault(`O intervalo ${quoted(cell)} parece um horário, e não uma duração`)
    : lengths.map(Math.round);
}

/** The sheet does not say when the break was: at noon if the stretch goes over it, and else halfway. */
function withBreak({ start, end }: Interval, length: number, zone: string): Interval[] {
  const noon = atClockTime(dayOf(start, zone), NOON, zone);
  const halfway = start + Math.ceil((end - start - length) / 2 / MINUTE) * MINUTE;
  const from = noon > start && noon + length < end ? noon : Math.min(halfway, end - length);
  return [
    { start, end: from },
    { start: from + length, end },
  ].filter((part) => part.end > part.start);
}

function withoutBreaks(present: Interval[], values: Values, style: PeriodStyle): Interval[] | RowFault {
  const duration = readDuration(values.duration ?? '', style.durationUnit);
  if (values.duration && !duration) return new RowFault(`Duração inválida: ${quoted(values.duration)}`);
  const first = breakLengths(values.break, style.breakUnits[0] ?? null);
  if (first instanceof RowFault) return first;
  const second = breakLengths(values.break_2, style.breakUnits[1] ?? null);
  if (second instanceof RowFault) return second;

  const gross = worked(present);
  const gaps = present.slice(1).map(({ start }, index) => start - (present[index]?.end ?? start));
  const between = gaps.reduce((sum, gap) => sum + gap, 0);
  // Beside several pairs, a break usually repeats the time between them.
  const isGap = (length: number): boolean => length === between || gaps.includes(length);
  const lengths = first.flatMap((a) => second.map((b) => (isGap(a + b) ? 0 : isGap(a) ? b : a + b)));
  const confirmed = lengths.find((length) => duration && confirms(duration, gross - length));
  const length = confirmed ?? lengths[0] ?? 0;
  if (confirmed === undefined) {
    if (lengths.length > 1)
      return new RowFault(
        `Intervalo ambíguo: ${quoted(values.break ?? values.break_2 ?? '')}. Escreva-o como horas:minutos`,
      );
    if (gaps.length > 0 && length > 0 && !values.break_2)
      return new RowFault(`O intervalo não confere com os horários, que dão ${formatDuration(between)}`);
    // Some sheets total the time from arriving to leaving.
    if (duration && !confirms(duration, gross + between))
      return new RowFault(`A duração não confere com os horários, que dão ${formatDuration(gross - length)}`);
  }
  const longest = present.reduce((a, b) => (worked([b]) > worked([a]) ? b : a));
  if (length >= worked([longest])) return new RowFault('O intervalo não cabe entre a entrada e a saída');
  return present.flatMap((part) =>
    part === longest && length > 0 ? withBreak(part, length, style.zone) : part,
  );
}

function presence(values: Values, style: PeriodStyle): Interval[] | RowFault {
  const cells = PUNCH_FIELDS.map((field) => values[field]);
  if (cells.slice(2).some(Boolean)) return punched(cells, values, style);
  const period = readPeriod({ ...values, duration: null }, style);
  return period instanceof RowFault ? period : [{ start: period.start, end: period.start + period.seconds }];
}

export function readShift(cells: Values, style: PeriodStyle): Period[] | RowFault {
  const hasPairs = PUNCH_FIELDS.slice(2).some((field) => cells[field]);
  const hasBreak =
    /[1-9]/.test(`${cells.break ?? ''}${cells.break_2 ?? ''}`) || /^[^\d]+$/.test(cells.break ?? '');
  // With no end to take a break from, the duration is the time worked.
  if (!hasPairs && !(hasBreak && (cells.end_time ?? cells.end_date))) {
    const period = readPeriod(cells, style);
    return period instanceof RowFault ? period : [period];
  }
  const [, out, back] = (hasPairs ? null : RANGE.exec(cells.break ?? '')) ?? [];
  const values = out
    ? { ...cells, break: null, end_time: out, start_time_2: back, end_time_2: cells.end_time }
    : cells;
  const present = presence(values, style);
  if (present instanceof RowFault) return present;
  if (present.length === 0) return new RowFault('A duração é zero');
  const stretches = withoutBreaks(present, values, style);
  return stretches instanceof RowFault
    ? stretches
    : stretches.map(({ start, end }) => ({ start, seconds: end - start, untimed: false }));
}
