import { Badge } from '@renderer/ui/badges';
import { MAIL_STATUSES, type MailStatus } from '@shared/api/platform/mail';
import type { ReactNode } from 'react';

export const MAIL_COLORS: Record<MailStatus, string> = {
  queued: 'yellow',
  sending: 'blue',
  sent: 'green',
  failed: 'red',
  discarded: 'gray',
};

export function MailStatusBadge({ status }: { status: MailStatus }): ReactNode {
  return <Badge color={MAIL_COLORS[status]}>{MAIL_STATUSES[status]}</Badge>;
}
