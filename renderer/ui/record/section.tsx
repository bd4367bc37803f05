import { formatCount } from '@shared/domain/counts';
import { useId, type ReactNode } from 'react';
import classes from './record.module.css';
import { useIndexEntry } from './section-index';

interface SectionProps {
  title: string;
  count?: number;
  actions?: ReactNode;
  /** Said beside the title, in place of the box. */
  folded?: string;
  children: ReactNode;
}

/** A titled box in a record's main column. */
export function Section({ title, count, actions, folded, children }: SectionProps): ReactNode {
  const id = useId();
  const ref = useIndexEntry(title, count);
  return (
    <section ref={ref} className={folded && classes.folded} aria-labelledby={id}>
      <div className={classes.sectionHeader}>
        <h2 id={id}>{title}</h2>
        <span className="figures">{folded ?? (count ? formatCount(count) : null)}</span>
        {actions}
      </div>
      {!folded && <SectionBox>{children}</SectionBox>}
    </section>
  );
}

/** A section's box alone, as in a dialog. */
export function SectionBox({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.box}>{children}</div>;
}

/** Users' own text, with its line breaks. */
export function SectionText({ children }: { children: ReactNode }): ReactNode {
  return <p className={classes.text}>{children}</p>;
}

/** What an empty section says. */
export function SectionNote({ hint, children }: { hint?: string; children: string }): ReactNode {
  return (
    <p className={classes.note}>
      <span>{children}</span>
      {hint && <span>{hint}</span>}
    </p>
  );
}
