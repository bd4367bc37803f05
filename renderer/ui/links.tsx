import { ActionIcon, Button, Tooltip, type ActionIconProps } from '@mantine/core';
import type { Reference } from '@shared/api/core/replies';
import { IconPlus, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { RecordScreen, Screen } from '../routing/screen';
import { usePasses } from '../stores/access';
import { Blank } from './badges';
import classes from './ui.module.css';

/** A related record: a link for those who may open it, its name for the others. */
export function RecordLink({
  screen,
  record,
}: {
  screen: RecordScreen;
  record: Reference | null | undefined;
}): ReactNode {
  const allowed = usePasses(screen);
  if (!record) return <Blank />;
  if (!allowed) return record.name;
  return (
    <Link className={classes.link} to={screen.to({ id: record.id })}>
      {record.name}
    </Link>
  );
}

interface CreateButtonProps {
  screen: Screen;
  /** Becomes the query string, from which a form may take its first values. */
  prefill?: Record<string, number | string>;
  variant?: 'filled' | 'default';
  children?: string;
}

export function CreateButton({
  screen,
  prefill = {},
  variant,
  children = 'Novo',
}: CreateButtonProps): ReactNode {
  const search = new URLSearchParams(Object.entries(prefill).map(([name, value]) => [name, String(value)]));
  const to = { pathname: screen.to(), search: search.toString() };
  return (
    usePasses(screen) && (
      <Button component={Link} to={to} variant={variant} leftSection={<IconPlus size={15} />}>
        {children}
      </Button>
    )
  );
}

interface IconButtonProps extends ActionIconProps {
  label: string;
  icon: Icon;
  onClick: () => void;
}

export function IconButton({ label, icon: Symbol, onClick, ...props }: IconButtonProps): ReactNode {
  return (
    <Tooltip label={label}>
      <ActionIcon aria-label={label} onClick={() => onClick()} {...props}>
        <Symbol size={16} />
      </ActionIcon>
    </Tooltip>
  );
}
