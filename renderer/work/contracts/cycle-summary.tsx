import { Figure } from '@renderer/ui/charts/figure';
import type { CycleUse } from '@shared/api/work/contracts';
import { formatDay, type Day, type DayRange } from '@shared/domain/calendar';
import { quotaLevel, runsOutOn, type QuotaUse } from '@shared/domain/contract-cycle';
import { formatExactly } from '@shared/domain/duration';
import type { ReactNode } from 'react';
import classes from './contracts.module.css';
import { UsageBar } from './usage-bar';

function outlook(cycle: DayRange & QuotaUse, today: Day): [headline: string, note?: string] {
  if (quotaLevel(cycle.spent, cycle.quota) === 'exhausted') return ['Esgotado'];
  if (today > cycle.to) return ['Encerrado'];
  if (today < cycle.from) return ['A começar'];
  const day = runsOutOn(cycle, today);
  return day
    ? [formatDay(day), 'é quando as horas acabam, no ritmo atual']
    : ['Com folga', 'no ritmo atual, as horas bastam'];
}

export function CycleSummary({ cycle, today }: { cycle: CycleUse; today: Day }): ReactNode {
  const { quota, spent, carried } = cycle;
  const ofQuota = `de ${formatExactly(quota)}${carried ? `, com ${formatExactly(carried)} de ciclos anteriores` : ''}`;
  const [headline, note] = outlook(cycle, today);
  return (
    <div className={classes.summary}>
      <Figure label="Horas Gastas" note={ofQuota}>
        {formatExactly(spent)}
      </Figure>
      <Figure label={spent > quota ? 'Excedente' : 'Saldo'}>{formatExactly(Math.abs(quota - spent))}</Figure>
      <Figure label="Previsão" note={note}>
        {headline}
      </Figure>
      <UsageBar quota={quota} spent={spent} />
    </div>
  );
}
