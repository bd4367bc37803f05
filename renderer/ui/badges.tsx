import type { Lookup } from '@shared/api/core/replies';
import type { ReactNode } from 'react';
import classes from './ui.module.css';

/** A Mantine colour's name, or a hexadecimal colour. */
export function cssColor(color: string | null | undefined): string {
  if (color && /^#[\da-f]{3,8}$/i.test(color)) return color;
  return `var(--mantine-color-${color && /^[a-z]+$/.test(color) ? color : 'gray'}-6, gray)`;
}

export function Dot({ color }: { color?: string | null }): ReactNode {
  return <span className={classes.dot} style={{ background: cssColor(color) }} />;
}

export function Badge({ color, children }: { color?: string | null; children: ReactNode }): ReactNode {
  return (
    <span className={classes.badge}>
      {color !== undefined && <Dot color={color} />}
      {children}
    </span>
  );
}

export function StatusBadge({ status }: { status: Lookup | null | undefined }): ReactNode {
  return status ? <Badge color={status.color ?? null}>{status.name}</Badge> : <Blank />;
}

export function ActiveBadge({ active }: { active: number | boolean }): ReactNode {
  return <Badge color={active ? 'green' : 'gray'}>{active ? 'Ativo' : 'Inativo'}</Badge>;
}

export function Blank(): ReactNode {
  return <span className={classes.muted}>-</span>;
}

export const orBlank = (content: ReactNode): ReactNode =>
  content === null || content === undefined || content === '' || content === false ? <Blank /> : content;

export const yesOrNo = (flag: number | boolean): string => (flag ? 'Sim' : 'Não');
