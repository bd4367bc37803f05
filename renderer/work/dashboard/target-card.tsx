import { Progress } from '@mantine/core';
import { companyZone } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { useTimer } from '@renderer/stores/timer';
import { Card } from '@renderer/ui/charts/card';
import { Figure } from '@renderer/ui/charts/figure';
import { activities } from '@shared/api/work/activities';
import { expectedSeconds, hoursReports } from '@shared/api/work/hours-reports';
import { daysOf, type DayRange } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import type { ReactNode } from 'react';
import { finishedIntervals } from '../activities/timer/days';
import { useUnstoredSeconds } from '../activities/timer/use-unstored-seconds';
import { perUserPeriod } from '../reports/figures';

function Attainment({
  logged,
  target,
  range,
}: {
  logged: number;
  target: number;
  range: DayRange;
}): ReactNode {
  const hasQueue = useTimer(({ unsent }) => unsent.length > 0);
  // Only to tell which queued entries `logged` already holds.
  const query = { start_date: `${range.from} 00:00:00`, end_date: `${range.to} 23:59:59` };
  const history = useQuery(activities.timer, hasQueue ? { query } : null);
  const unstoredIn = useUnstoredSeconds(finishedIntervals(history.data?.data ?? [], companyZone()));
  const seconds = daysOf(range).reduce((sum, day) => sum + unstoredIn(day), logged);
  if (target === 0) return <Figure note="Sem horas previstas">{formatDuration(seconds)}</Figure>;
  return (
    <>
      <Figure note={`de ${formatDuration(target, 'minutes')} previstas`}>{formatDuration(seconds)}</Figure>
      <Progress
        size="sm"
        aria-label="Parte das horas previstas"
        value={Math.min(100, (100 * seconds) / target)}
      />
    </>
  );
}

/** The user's own row of the per-user report, with the running timer and the queued entries counted in. */
export function TargetCard({
  title,
  userId,
  range,
}: {
  title: string;
  userId: number;
  range: DayRange;
}): ReactNode {
  const query = useQuery(hoursReports.perUser, { query: { ...perUserPeriod(range), user_ids: [userId] } });
  return (
    <Card title={title} query={query}>
      {({ data, business_hours }) => {
        const own = data.find((row) => row.user_id === userId) ?? { time_total: 0 };
        return (
          <Attainment logged={own.time_total} target={expectedSeconds(own, business_hours)} range={range} />
        );
      }}
    </Card>
  );
}
