import { useQuery } from '@renderer/stores/queries';
import { Card } from '@renderer/ui/charts/card';
import { Chart } from '@renderer/ui/charts/chart';
import { Figure } from '@renderer/ui/charts/figure';
import { listLink } from '@renderer/ui/list/list-link';
import { hoursBank } from '@shared/api/work/hours-bank';
import { formatDay, type Day, type DayRange } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { activityScreens } from '../activities/screens';

const NAMED_DAYS = 4;

const dayAndMonth = (day: Day): string => formatDay(day).slice(0, 5);

function latestOf(days: Day[]): string {
  const named = days.slice(-NAMED_DAYS).toReversed().map(dayAndMonth).join(', ');
  return days.length > NAMED_DAYS ? `${named} e mais ${days.length - NAMED_DAYS}` : named;
}

export function MissingDaysCard({ range }: { range: DayRange }): ReactNode {
  const query = useQuery(hoursBank.days, { query: range });
  return (
    <Card title="Dias sem horas" more={{ screen: activityScreens.timer, label: 'Lançar' }} query={query}>
      {({ data }) => {
        const missing = data.filter((day) => day.missing).map(({ day }) => day);
        return (
          <Figure
            note={missing.length > 0 ? `Em 30 dias: ${latestOf(missing)}` : 'Nenhum nos últimos 30 dias'}
          >
            {missing.length}
          </Figure>
        );
      }}
    </Card>
  );
}

export function DaysCard({ userId, range }: { userId: number; range: DayRange }): ReactNode {
  const query = useQuery(hoursBank.days, { query: range });
  const { list } = activityScreens;
  const more = { screen: list, label: 'Ver atividades', to: listLink(list, { user_id: userId }, range) };
  return (
    <Card title="Suas horas por dia, em 30 dias" size="half" more={more} query={query}>
      {({ data }) => (
        <Chart
          label="Horas lançadas por dia"
          measure="duration"
          names={{ value: 'Lançadas', target: 'Previstas' }}
          bars={data.map((each) => ({
            name: dayAndMonth(each.day),
            value: each.time_total,
            target: each.expected,
          }))}
        />
      )}
    </Card>
  );
}
