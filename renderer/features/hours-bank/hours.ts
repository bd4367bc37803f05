import type { DayRange } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { MINUTE } from '@shared/domain/time';

/** For sentences: seconds appear only when there are some. */
export const spoken = (seconds: number): string =>
  formatDuration(seconds, seconds % MINUTE === 0 ? 'minutes' : 'seconds');

export const signed = (seconds: number): string => (seconds > 0 ? '+' : '') + formatDuration(seconds);

export const periodFilter = ({
  from,
  to,
}: DayRange): Record<'timestamp_start' | 'timestamp_end', string> => ({
  timestamp_start: `${from} 00:00:00`,
  timestamp_end: `${to} 23:59:59`,
});
