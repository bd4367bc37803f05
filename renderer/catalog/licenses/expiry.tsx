import { today, useToday } from '@renderer/stores/clock';
import { Badge } from '@renderer/ui/badges';
import type { License } from '@shared/api/catalog/licenses';
import { daysOf, formatDay, type Day } from '@shared/domain/calendar';
import { LICENSE_SITUATIONS, licenseSituation } from '@shared/domain/license';
import type { ReactNode } from 'react';

const COLORS = { active: 'green', expiring: 'orange', expired: 'red' };

/** Another server may send a date-time. Its day is read as text, so that no time zone moves it. */
const lastDayOf = ({ expires_at }: License): Day | null => expires_at?.slice(0, 10) || null;

export const formatExpiry = ({ expires_at }: License): string =>
  expires_at ? formatDay(expires_at) : 'Perpétua';

export const expiryTone = (license: License): 'warning' | undefined =>
  licenseSituation(lastDayOf(license), today()) === 'expiring' ? 'warning' : undefined;

function countdown(from: Day, to: Day): string {
  const days = daysOf({ from, to }).length - 1;
  return ['Expira hoje', 'Expira amanhã'][days] ?? `Expira em ${days} dias`;
}

export function SituationBadge({ license }: { license: License }): ReactNode {
  const day = useToday();
  const lastDay = lastDayOf(license);
  const situation = licenseSituation(lastDay, day);
  return (
    <Badge color={COLORS[situation]}>
      {lastDay && situation === 'expiring' ? countdown(day, lastDay) : LICENSE_SITUATIONS[situation]}
    </Badge>
  );
}
