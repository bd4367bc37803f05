import { useId, type ReactNode } from 'react';
import classes from './record.module.css';

interface SectionProps {
  title: string;
  count?: number;
  actions?: ReactNode;
  children: ReactNode;
}

/** A titled box in a record's main column. */
export function Section({ title, count, actions, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section className={classes.section} aria-labelledby={id}>
      <div className={classes.sectionHeader}>
        <h2 id={id}>{title}</h2>
        <span className="figures">{count || null}</span>
        {actions}
      </div>
      <div className={classes.box}>{children}</div>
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
