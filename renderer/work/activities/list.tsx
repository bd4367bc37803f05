import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { activities } from '@shared/api/work/activities';
import { formatDuration } from '@shared/domain/duration';
import type { ReactNode } from 'react';
import { ActivityTypePicker } from './types/picker';
import { ClientPicker } from '../../catalog/clients/picker';
import { ProjectPicker } from '../projects/picker';
import { TeamPicker } from '../../people/teams/picker';
import { UserPicker } from '../../people/users/picker';
import { ACTIVITY_COLUMNS } from './columns';
import { activityScreens } from './screens';
import { useSeesOthers } from './sees-others';
import { WithoutPicker } from './without-picker';

export default function ActivityList(): ReactNode {
  const list = useList(activities.list, {
    sort: 'timestamp_start:desc',
    period: (bounds) => ({ timestamp_start: bounds?.start, timestamp_end: bounds?.end }),
  });
  const seesOthers = useSeesOthers();
  const without = list.filter<string>('without');
  const client = list.filter('client_id');
  const hidden: unknown[] = [
    !seesOthers && ACTIVITY_COLUMNS.user,
    !list.rows.some((activity) => activity.expenses_total > 0) && ACTIVITY_COLUMNS.expenses,
  ];
  const totals = list.data?.totals;
  return (
    <ListPage
      list={list}
      screens={activityScreens}
      columns={Object.values(ACTIVITY_COLUMNS).filter((column) => !hidden.includes(column))}
      totals={
        totals && {
          BH: formatDuration(totals.time_over),
          HE: formatDuration(totals.time_extra),
          Total: formatDuration(totals.time_total),
        }
      }
    >
      <ClientPicker
        {...client}
        onChange={(id: number | null) => list.setFilters({ client_id: id, project_id: null })}
      />
      <ProjectPicker clientId={client.value} {...list.filter('project_id')} />
      {seesOthers && <TeamPicker {...list.filter('team_id')} />}
      {seesOthers && <UserPicker {...list.filter('user_id')} />}
      <ActivityTypePicker {...list.filter('type_id')} />
      {without.value && <WithoutPicker {...without} />}
    </ListPage>
  );
}
