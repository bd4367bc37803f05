import { wallTimeOf } from '@renderer/stores/clock';
import type { Activity } from '@shared/api/work/activities';
import { monthOf } from '@shared/domain/calendar';
import type { TimeEntry } from '@shared/timer/entries';
import {
  IconCurrencyDollarOff,
  IconFileInvoice,
  IconLayersIntersect,
  IconLock,
  type Icon,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { LockNotice } from '../closings/lock-notice';

export const LOCKED = 'Mês fechado';
export const NOT_BILLABLE = 'Não faturável';
export const OVERLAPS = 'Sobrepõe outra atividade';
export const invoicedIn = (number: number): string => `Na fatura nº ${number}`;

function Mark({ icon: Symbol, label, color }: { icon: Icon; label: string; color: string }): ReactNode {
  return (
    <span role="img" aria-label={label} title={label} style={{ marginRight: 6 }}>
      <Symbol size={14} color={color} style={{ verticalAlign: -2 }} />
    </span>
  );
}

/** Months close in order, so the one in which a locked activity starts is always closed. */
export function ActivityLock({ activity }: { activity: Activity }): ReactNode {
  return <LockNotice userId={activity.user_id} month={monthOf(wallTimeOf(activity.timestamp_start))} />;
}

export function EntryMarks({
  entry,
}: {
  entry: Pick<TimeEntry, 'locked' | 'invoiceNumber' | 'overlaps'>;
}): ReactNode {
  return (
    <>
      {entry.locked && <Mark icon={IconLock} label={LOCKED} color="var(--muted)" />}
      {entry.invoiceNumber ? (
        <Mark icon={IconFileInvoice} label={invoicedIn(entry.invoiceNumber)} color="var(--muted)" />
      ) : null}
      {entry.overlaps && <Mark icon={IconLayersIntersect} label={OVERLAPS} color="var(--warning)" />}
    </>
  );
}

export function ActivityMarks({ activity }: { activity: Activity }): ReactNode {
  return (
    <>
      <EntryMarks
        entry={{
          locked: Boolean(activity.locked),
          invoiceNumber: activity.invoice_number ?? undefined,
          overlaps: activity.overlaps,
        }}
      />
      {activity.billable === 0 && (
        <Mark icon={IconCurrencyDollarOff} label={NOT_BILLABLE} color="var(--muted)" />
      )}
    </>
  );
}
