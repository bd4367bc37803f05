import type { ReactNode } from 'react';
import classes from './card.module.css';

/** A headline number, with what it is and a quieter remark. */
export function Figure({
  label,
  note,
  children,
}: {
  label?: string;
  note?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <p className={classes.figure}>
      {label && <span>{label}</span>}
      <strong className="figures">{children}</strong>
      {note && <span>{note}</span>}
    </p>
  );
}
