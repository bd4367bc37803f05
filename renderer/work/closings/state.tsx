import { Badge } from '@renderer/ui/badges';
import { CLOSING_STATES, type ClosingState } from '@shared/api/work/month-closings';
import type { ReactNode } from 'react';

const COLORS: Record<ClosingState, string> = {
  open: 'gray',
  submitted: 'blue',
  returned: 'orange',
  closed: 'green',
  reopened: 'yellow',
};

export function StateBadge({ state }: { state: ClosingState }): ReactNode {
  return <Badge color={COLORS[state]}>{CLOSING_STATES[state]}</Badge>;
}
