import type { DayRange } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';

export const signed = (seconds: number): string => (seconds > 0 ? '+' : '') + formatDuration(seconds);

export const periodFilter = ({
  from,
  to,
}: DayRange): Record<'timestamp_start' | 'timestamp_end', string> => ({
  timestamp_start: `${from} 00:00:00`,
  timestamp_end: `${to} 23:59:59`,
});
