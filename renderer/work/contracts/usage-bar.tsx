import { Progress } from '@mantine/core';
import { quotaLevel, type QuotaUse } from '@shared/domain/contract-cycle';
import type { ReactNode } from 'react';
import classes from './contracts.module.css';

/** How much of a quota is spent, as a bar and a percentage. Give it a contract's `usageOf`. */
export function UsageBar({
  spent,
  quota,
  label = 'Uso das horas contratadas',
}: QuotaUse & { label?: string }): ReactNode {
  const level = quotaLevel(spent, quota);
  const percent = quota > 0 ? Math.floor((100 * spent) / quota) : null;
  return (
    <div className={classes.usage} data-level={level}>
      <Progress
        size="sm"
        color="var(--level)"
        aria-label={label}
        value={level === 'exhausted' ? 100 : (percent ?? 0)}
      />
      <span className="figures">{percent === null ? '-' : `${percent}%`}</span>
    </div>
  );
}
