import { useQuery } from '@renderer/stores/queries';
import { Card } from '@renderer/ui/charts/card';
import { Ranking } from '@renderer/ui/charts/ranking';
import { Empty } from '@renderer/ui/states';
import { hoursReports } from '@shared/api/work/hours-reports';
import type { DayRange } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { hoursPeriod, toGroupRow } from '../reports/figures';

export function ClientsCard({ userId, range }: { userId: number; range: DayRange }): ReactNode {
  const query = useQuery(hoursReports.consolidated, {
    body: { group: 'client', user_id: userId, ...hoursPeriod(range) },
  });
  return (
    <Card title="Suas horas por cliente, em 30 dias" size="half" query={query}>
      {(rows) =>
        rows.length === 0 ? (
          <Empty title="Você não lançou horas neste período" />
        ) : (
          <Ranking
            label="Horas por cliente"
            measure="duration"
            names={{ value: 'Lançadas' }}
            bars={rows.map(toGroupRow)}
          />
        )
      }
    </Card>
  );
}
