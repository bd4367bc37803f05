import { Badge } from '@renderer/ui/badges';
import { SCORE_NAMES, type Score } from '@shared/api/support/ticket-ratings';
import type { ReactNode } from 'react';

const COLORS: Record<Score, string> = { 3: 'green', 2: 'yellow', 1: 'red' };

export function RatingBadge({ score }: { score: Score }): ReactNode {
  return <Badge color={COLORS[score]}>{SCORE_NAMES[score]}</Badge>;
}
