import { useOffers } from '@renderer/stores/access';
import { useAppState } from '@renderer/stores/app-state';
import { companyZone } from '@renderer/stores/clock';
import { ListPage } from '@renderer/ui/list/list-page';
import { selectColumn, useSelection } from '@renderer/ui/list/selection';
import { useList } from '@renderer/ui/list/use-list';
import { activities, activity as activityRecord } from '@shared/api/work/activities';
import { formatDuration } from '@shared/domain/duration';
import { entryOf } from '@shared/timer/entries';
import type { ReactNode } from 'react';
import { ActivityTypePicker } from './types/picker';
import { ClientPicker } from '../../catalog/clients/picker';
import { ProjectPicker } from '../projects/picker';
import { TeamPicker } from '../../people/teams/picker';
import { UserPicker } from '../../people/users/picker';
import { BillablePicker } from './billable-picker';
import { ACTIVITY_COLUMNS } from './columns';
import { BulkBar } from './editing/bulk-bar';
import { useMayEdit } from './editing/rights';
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
  const userId = useAppState((state) => state.user?.id);
  const selection = useSelection(list.rows, ({ id }) => id);
  const selected = selection.rows.map((activity) => ({
    ...entryOf(activity, companyZone()),
    isColleagues: activity.user_id !== userId,
  }));
  const select = selectColumn(list.rows, selection, ({ description }) => description);
  const hidden: unknown[] = [
    !useMayEdit() && select,
    !useOffers(activityRecord.entries.billable) && ACTIVITY_COLUMNS.billable,
    !seesOthers && ACTIVITY_COLUMNS.user,
  ];
  const totals = list.data?.totals;
  return (
    <ListPage
      list={list}
      screens={activityScreens}
      columns={[select, ...Object.values(ACTIVITY_COLUMNS)].filter((column) => !hidden.includes(column))}
      selectionBar={selected.length > 0 && <BulkBar entries={selected} onClear={selection.clear} />}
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
      <BillablePicker {...list.filter('billable')} />
      {without.value && <WithoutPicker {...without} />}
    </ListPage>
  );
}
