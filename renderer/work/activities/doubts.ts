import { companyZone, now } from '@renderer/stores/clock';
import { farAhead, type Doubt } from '@renderer/ui/form/doubts';
import { formatExactly } from '@shared/domain/duration';
import { LONGEST_USUAL, toInstant } from '@shared/domain/time';

export const doubtLength = (seconds: number): string | null =>
  seconds > LONGEST_USUAL
    ? `Esta atividade fica com ${formatExactly(seconds)} seguidas, mais de 16 horas.`
    : null;

export const SPAN_DOUBTS: Doubt[] = [
  {
    fields: ['timestamp_start', 'timestamp_end'],
    find({ timestamp_start: start, timestamp_end: end }) {
      if (typeof start !== 'string') return null;
      // With no end, its timer is still running.
      const until = typeof end === 'string' ? toInstant(end, companyZone()) : now();
      return doubtLength(until - toInstant(start, companyZone()));
    },
  },
  farAhead('timestamp_start'),
];
