import { formatDuration } from '@shared/domain/duration';
import type { Instant } from '@shared/domain/time';
import type { ReactNode } from 'react';
import { useNow } from '../stores/clock';

export function Elapsed({ since }: { since: Instant }): ReactNode {
  return (
    <span role="timer" className="figures">
      {formatDuration(Math.max(0, useNow() - since))}
    </span>
  );
}
