import { useCan } from '@renderer/stores/access';
import { useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { Card, opening } from '@renderer/ui/charts/card';
import { Figure } from '@renderer/ui/charts/figure';
import { slaReport } from '@shared/api/support/sla';
import { defaultPeriod, formatMonth, monthOf } from '@shared/domain/calendar';
import { percentMet } from '@shared/domain/sla';
import { formatPercentMet } from '@shared/domain/sla-words';
import type { ReactNode } from 'react';
import { slaReportScreens } from './screens';

const shown = (percent: number | null): string => (percent === null ? '-' : formatPercentMet(percent));

/** Shown once some deadline of the month's tickets has been met or missed. */
export default function DeadlinesCard(): ReactNode {
  const range = defaultPeriod(useToday());
  const request = { group: 'month', start_date: range.from, end_date: range.to } as const;
  const query = useQuery(slaReport, useCan(slaReport) ? { query: request } : null);
  const totals = query.data?.totals;
  const [solution, response] = totals
    ? [percentMet(totals.solution), percentMet(totals.response)]
    : [null, null];
  if (!query.error && solution === null && response === null) return null;
  return (
    <Card
      title={`Prazos de ${formatMonth(monthOf(range.from))}`}
      more={opening(slaReportScreens.report, {}, range)}
      query={query}
    >
      {() => <Figure note={`das soluções no prazo; respostas: ${shown(response)}`}>{shown(solution)}</Figure>}
    </Card>
  );
}
