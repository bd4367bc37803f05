import { useQuery } from '@renderer/stores/queries';
import { Badge } from '@renderer/ui/badges';
import { Notice } from '@renderer/ui/states';
import { collecting } from '@shared/api/billing/collecting';
import { LETTER_STATUSES, type LetterStatus } from '@shared/api/billing/letters';
import { MAIL_NOT_CONFIGURED } from '@shared/api/platform/mail';
import { IconMailOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { MAIL_COLORS } from '../../platform/mail/status';

/** E-mails leave in the background, so a screen that shows their state asks again. */
export const MAIL_REFRESH_MS = 4000;

const COLORS: Record<LetterStatus, string> = {
  ...MAIL_COLORS,
  preparing: 'blue',
  no_recipient: 'red',
  mail_off: 'gray',
};

/** It will not arrive unless someone acts. */
export const isStopped = (status: LetterStatus): boolean =>
  ['no_recipient', 'mail_off', 'failed', 'discarded'].includes(status);

export function LetterBadge({ status }: { status: LetterStatus }): ReactNode {
  return <Badge color={COLORS[status]}>{LETTER_STATUSES[status]}</Badge>;
}

export const useIsMailOff = (): boolean => useQuery(collecting.reminders, {}).data?.mail_configured === false;

export function MailOffNotice(): ReactNode {
  return <Notice icon={IconMailOff}>{MAIL_NOT_CONFIGURED}</Notice>;
}
