import { companyZone, formatMoment, useNow } from '@renderer/stores/clock';
import { DAY, HOUR, MINUTE, toInstant } from '@shared/domain/time';
import type { ReactNode } from 'react';

const RELATIVE = new Intl.RelativeTimeFormat('pt-BR');
const UNITS = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

export function Ago({ moment }: { moment: string }): ReactNode {
  const seconds = useNow() - toInstant(moment, companyZone());
  const unit = UNITS.find(([, length]) => seconds >= length);
  return (
    <time title={formatMoment(moment) ?? undefined}>
      {unit ? RELATIVE.format(-Math.floor(seconds / unit[1]), unit[0]) : 'agora'}
    </time>
  );
}
