import { parseDuration } from '@shared/domain/duration';
import { DAY, HOUR, MINUTE } from '@shared/domain/time';
import { nameKey } from './column-names';

/** What a cell may mean, and by how many seconds its rounding may miss. */
export interface Reading {
  seconds: number;
  slack: number;
}

export interface Duration {
  /** What it means with no start and end to check it; null if that would be a guess. */
  alone: number | null;
  readings: Reading[];
}

const IN_WORDS =
  /^(?:(\d+(?:[.,]\d+)?)h[a-z]*)?(?:e?(\d+(?:[.,]\d+)?)m(?:in[a-z]*)?)?(?:e?(\d+)s(?:e[cg][a-z]*)?)?$/;

const decimal = (text = '0'): number => Number(text.replace(',', '.'));

const only = (seconds: number, slack: number): Duration => ({
  alone: seconds,
  readings: [{ seconds, slack }],
});

/** The seconds in one unit of a bare number, where the column's name says so. */
export function unitOf(header: string): number | null {
  const key = nameKey(header);
  if (/min(utos|utes)?$/.test(key)) return MINUTE;
  if (/segundos|seconds|(duracao|duration)s(e[cg])?$/.test(key)) return 1;
  return /horas|hours|decimal|(duracao|duration|tempo|time|intervalo|pausa|almoco|break)h$/.test(key)
    ? HOUR
    : null;
}

function bareNumber(text: string, unit: number | null): Duration {
  const value = decimal(text);
  // A spreadsheet drops the zeros of 1,50, so fewer places do not mean a coarser rounding.
  const step = 10 ** -Math.max(2, text.split(/[.,]/)[1]?.length ?? 0);
  const readings = (unit ? [unit] : [HOUR, MINUTE, 1, DAY]).map((size) => ({
    seconds: Math.round(value * size),
    slack: size === DAY ? 1 : Math.max(size === MINUTE ? MINUTE - 1 : 1, size * step),
  }));
  // `5.400`: seconds with a thousands separator.
  if (/^\d{1,3}[.,]\d{3}$/.test(text)) readings.push({ seconds: Math.round(value * 1000), slack: 1 });
  return { alone: unit || value <= 24 ? Math.round(value * (unit ?? HOUR)) : null, readings };
}

export function readDuration(cell: string, unit: number | null): Duration | null {
  const text = cell.replaceAll(/\s/g, '').toLowerCase();
  if (text === '' || text.length > 40) return null;
  if (/^(\d*[.,])?\d+$/.test(text)) return bareNumber(text, unit);
  if (/^\d(?:[.,]\d+)?e[+-]\d\d?$/.test(text)) return bareNumber(String(decimal(text)), unit);
  const [, minutes, seconds] = /^(\d+):([0-5]\d)min$/.exec(text) ?? [];
  if (minutes) return only(Number(minutes) * MINUTE + Number(seconds), 1);
  const words = IN_WORDS.exec(text);
  if (words) {
    const total = decimal(words[1]) * HOUR + decimal(words[2]) * MINUTE + decimal(words[3]);
    return only(Math.round(total), words[3] ? 1 : MINUTE - 1);
  }
  const clock = parseDuration(text.replace(/(?<=:\d\d)(h|[.,]0+)$/, ''));
  if (clock === null) return null;
  return only(clock, clock % MINUTE === 0 ? MINUTE - 1 : 1);
}
