import { Text } from '@mantine/core';
import type { QuotaLevel } from '@shared/domain/contract-cycle';
import { budgetAt, describeBudget } from '@shared/timer/budget';
import { countdownAt, describeLeft } from '@shared/timer/quota';
import type { ReactNode } from 'react';
import { useNow } from '../stores/clock';
import { useTimer } from '../stores/timer';

const COLORS = { normal: 'var(--muted)', warning: 'var(--warning)', exhausted: 'var(--danger)' };

interface LeftProps {
  level: QuotaLevel;
  title: string;
  className?: string;
  children: string;
}

function Left({ level, children, ...props }: LeftProps): ReactNode {
  return (
    <Text span inherit textWrap="nowrap" c={COLORS[level]} {...props}>
      <span className="figures">{children}</span>
    </Text>
  );
}

/** What is left of the contract that the running timer is charged to. */
export function QuotaLeft({ className }: { className?: string }): ReactNode {
  const quota = useTimer((state) => state.quota);
  const countdown = countdownAt(quota, useNow());
  if (!countdown) return null;
  return (
    <Left level={countdown.level} className={className} title={`${countdown.client} · ${countdown.type}`}>
      {describeLeft(countdown, 'seconds')}
    </Left>
  );
}

/** What is left of the budget of the running timer's project. */
export function BudgetLeft(): ReactNode {
  const budget = useTimer((state) => state.budget);
  const countdown = budgetAt(budget, useNow());
  if (!countdown) return null;
  return (
    <Left level={countdown.level} title={countdown.name}>
      {describeBudget(countdown, 'seconds')}
    </Left>
  );
}
