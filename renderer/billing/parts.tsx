// Small pieces that billing's screens share.
import { Button, type ButtonProps } from '@mantine/core';
import { DecimalField } from '@renderer/ui/inputs/numbers';
import type { ParsedProps } from '@renderer/ui/inputs/parsed';
import { PERCENT_PLACES } from '@shared/domain/billing/words';
import { useState, type ReactNode } from 'react';
import classes from './billing.module.css';
import { formatDecimals } from './words';

export type OpenDialog = (dialog: (close: () => void) => ReactNode) => void;

/** A page's one dialog. It keeps the values that it was opened with, and outlives the row that opened it. */
export function useDialog(): [dialog: ReactNode, open: OpenDialog] {
  const [dialog, setDialog] = useState<ReactNode>(null);
  return [dialog, (build) => setDialog(build(() => setDialog(null)))];
}

interface DialogButtonProps extends ButtonProps {
  dialog: (close: () => void) => ReactNode;
}

export function DialogButton({ dialog, ...button }: DialogButtonProps): ReactNode {
  const [shown, open] = useDialog();
  return (
    <>
      <Button variant="default" onClick={() => open(dialog)} {...button} />
      {shown}
    </>
  );
}

interface FigureButtonProps {
  /** What the figure is, for those who cannot see its row and column. */
  label: string;
  onClick: () => void;
  children: string;
}

/** A figure that opens what is behind it. */
export function FigureButton({ label, onClick, children }: FigureButtonProps): ReactNode {
  return (
    <button type="button" className={classes.figure} aria-label={`${label}: ${children}`} onClick={onClick}>
      {children}
    </button>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className={classes.hint}>{children}</p>;
}

export function PercentField(props: ParsedProps<number>): ReactNode {
  return <DecimalField places={PERCENT_PLACES} rightSection="%" format={formatDecimals} {...props} />;
}
