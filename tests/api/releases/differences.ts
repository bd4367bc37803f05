import { dayOf, DEFAULT_ZONE } from '@shared/domain/time';
import type { DeliberateChange } from './deliberate-changes';

const isObject = (value: unknown) => typeof value === 'object' && value !== null;
const isNames = (value: unknown) =>
  Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string');

/** Names a record with its date, by which a closed month's are known. */
export function label(key: string | number, item) {
  const date = item?.started_at
    ? dayOf(item.started_at, DEFAULT_ZONE)
    : (item?.day ?? item?.month ?? item?.timestamp_start);
  return date ? `[${key} of ${date}]` : `[${key}]`;
}

/** Leaves out the rows that joined a list, which would shift the others. Its length still tells of them. */
const aligned = (kept, today) =>
  today.length > kept.length ? today.filter((row) => kept.some((old) => old?.id === row?.id)) : today;

/** A line for each kept value that is changed or gone. New fields are free, as are new names in a list of names. */
export function differences(kept, today, at: string): string[] {
  if (isNames(kept) && Array.isArray(today))
    return kept.filter((name) => !today.includes(name)).map((name) => `${at}: lost ${name}`);
  if (Array.isArray(kept) && Array.isArray(today))
    return [
      ...differences(kept.length, today.length, `${at}.length`),
      ...kept.flatMap((item, index) =>
        differences(item, aligned(kept, today)[index], at + label(index, item)),
      ),
    ];
  if (isObject(kept) && isObject(today) && Array.isArray(kept) === Array.isArray(today))
    return Object.keys(kept).flatMap((name) => differences(kept[name], today[name], `${at}.${name}`));
  return kept === today ? [] : [`${at}: was ${JSON.stringify(kept)}, is ${JSON.stringify(today) ?? 'gone'}`];
}

const HOURS = /^(TABLE (activit|bank_entries|closed_months|closing_events)|GET (activities|month-closings))/;
/** September and October 2026 are closed in the kept data. */
const IN_CLOSED_MONTH = /(\[[^\]]* of |[?&]month=)2026-(09|10)/;

/** The differences that no deliberate change excuses, and the changes that excuse nothing. */
export function unexplained(lines: string[], changes: DeliberateChange[]) {
  const isExcused = (line: string) =>
    changes.some(({ at }) => at.test(line)) && !(HOURS.test(line) && IN_CLOSED_MONTH.test(line));
  const unused = changes.filter(({ at }) => !lines.some((line) => at.test(line)));
  return [
    ...lines.filter((line) => !isExcused(line)),
    ...unused.map(({ at }) => `${at} is listed in deliberate-changes.ts, and matches nothing`),
  ];
}
