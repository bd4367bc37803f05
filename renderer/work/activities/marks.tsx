import { wallTimeOf } from '@renderer/stores/clock';
import type { Activity } from '@shared/api/work/activities';
import { monthOf } from '@shared/domain/calendar';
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

export function ActivityMarks({ activity }: { activity: Activity }): ReactNode {
  return (
    <>
      {Boolean(activity.locked) && <Mark icon={IconLock} label={LOCKED} color="var(--muted)" />}
      {activity.invoice_number ? (
        <Mark icon={IconFileInvoice} label={`Na fatura nº ${activity.invoice_number}`} color="var(--muted)" />
      ) : null}
      {activity.billable === 0 && (
        <Mark icon={IconCurrencyDollarOff} label={NOT_BILLABLE} color="var(--muted)" />
      )}
      {activity.overlaps && <Mark icon={IconLayersIntersect} label={OVERLAPS} color="var(--warning)" />}
    </>
  );
}
