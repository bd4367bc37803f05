import { Button, Skeleton, Stack } from '@mantine/core';
import type { Failure } from '@shared/api/core/request';
import { IconAlertTriangle, IconInbox, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './ui.module.css';

export const NO_RESULTS = 'Nenhum Resultado Encontrado';

interface EmptyProps {
  icon?: Icon;
  title?: string;
  hint?: string;
  /** The next step: buttons. */
  children?: ReactNode;
}

export function Empty({
  icon: Symbol = IconInbox,
  title = NO_RESULTS,
  hint,
  children,
}: EmptyProps): ReactNode {
  return (
    <div className={classes.empty}>
      <span className={classes.emptyIcon}>
        <Symbol size={20} />
      </span>
      <strong>{title}</strong>
      {hint && <p>{hint}</p>}
      <div className={classes.actions}>{children}</div>
    </div>
  );
}

function LoadFailure({ error, reload }: { error: Failure; reload: () => void }): ReactNode {
  const isFinal = error.status === 403 || error.status === 404;
  return (
    <div role="alert">
      <Empty icon={IconAlertTriangle} title={error.message}>
        {!isFinal && (
          <Button variant="default" onClick={reload}>
            Tentar novamente
          </Button>
        )}
      </Empty>
    </div>
  );
}

const LINE_WIDTHS = ['42%', '68%', '55%', '61%', '36%'];

export function Placeholder({ lines = LINE_WIDTHS.length }: { lines?: number }): ReactNode {
  return (
    <Stack gap={20} p="var(--gutter)" className={classes.placeholder} aria-busy>
      {LINE_WIDTHS.slice(0, lines).map((width) => (
        <Skeleton key={width} h={12} w={width} />
      ))}
    </Stack>
  );
}

interface PendingProps {
  query: { error: Failure | null; reload: () => void };
  lines?: number;
}

/** What stands in for a query with no data yet: a skeleton, or the failure and a retry. */
export function Pending({ query: { error, reload }, lines }: PendingProps): ReactNode {
  return error ? <LoadFailure error={error} reload={reload} /> : <Placeholder lines={lines} />;
}

interface NoticeProps {
  tone?: 'neutral' | 'accent' | 'warning';
  icon: Icon;
  action?: ReactNode;
  children: ReactNode;
}

/** A one-line strip across its container. */
export function Notice({ tone = 'neutral', icon: Symbol, action, children }: NoticeProps): ReactNode {
  return (
    <div role="status" className={classes.notice} data-tone={tone}>
      <Symbol size={15} />
      <span>{children}</span>
      {action}
    </div>
  );
}

export function NoticeAction({ onClick, children }: { onClick: () => void; children: string }): ReactNode {
  return (
    <button type="button" className={classes.noticeAction} onClick={() => onClick()}>
      {children}
    </button>
  );
}
