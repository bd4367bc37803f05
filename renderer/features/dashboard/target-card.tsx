import { Progress } from '@mantine/core';
import { useQuery } from '@renderer/stores/queries';
import { Card } from '@renderer/ui/charts/card';
import { Figure } from '@renderer/ui/charts/figure';
import { expectedSeconds, hoursReports } from '@shared/api/hours-reports';
import { daysOf, type DayRange } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import type { ReactNode } from 'react';
import { useRunningSeconds } from '../activities/timer/use-running-seconds';
import { perUserPeriod } from '../hours-reports/figures';

function Attainment({
  logged,
  target,
  range,
}: {
  logged: number;
  target: number;
  range: DayRange;
}): ReactNode {
  const runningIn = useRunningSeconds();
  const seconds = daysOf(range).reduce((sum, day) => sum + runningIn(day), logged);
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

/** The user's own row of the per-user report, with the running timer counted in. */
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
