import { Fact } from '@renderer/ui/record/record-page';
import { formatDuration } from '@shared/domain/duration';
import type { ReactNode } from 'react';
import classes from './bank.module.css';

/** The column of `Section`s on a page about someone's hours. */
export function HoursBody({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.body}>{children}</div>;
}

/** Durations side by side, by label: seconds, or text that is ready to show. */
export function Figures({ of }: { of: Record<string, number | string> }): ReactNode {
  return (
    <dl className={classes.figures}>
      {Object.entries(of).map(([label, value]) => (
        <Fact key={label} label={label}>
          {typeof value === 'number' ? formatDuration(value) : value}
        </Fact>
      ))}
    </dl>
  );
}
