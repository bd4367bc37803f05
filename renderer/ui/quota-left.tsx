import { Text } from '@mantine/core';
import { countdownAt, describeLeft } from '@shared/timer/quota';
import type { ReactNode } from 'react';
import { useNow } from '../stores/clock';
import { useTimer } from '../stores/timer';

const COLORS = { normal: 'var(--muted)', warning: 'var(--warning)', exhausted: 'var(--danger)' };

/** What is left of the contract that the running timer is charged to. */
export function QuotaLeft({ className }: { className?: string }): ReactNode {
  const quota = useTimer((state) => state.quota);
  const countdown = countdownAt(quota, useNow());
  if (!countdown) return null;
  return (
    <Text
      span
      inherit
      textWrap="nowrap"
      c={COLORS[countdown.level]}
      className={className}
      title={`${countdown.client} · ${countdown.type}`}
    >
      <span className="figures">{describeLeft(countdown, 'seconds')}</span>
    </Text>
  );
}
