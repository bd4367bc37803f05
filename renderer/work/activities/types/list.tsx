import { ActiveBadge, StatusBadge } from '@renderer/ui/badges';
import { ActivePicker } from '@renderer/ui/inputs/picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { activityTypes, type ActivityType } from '@shared/api/work/activity-types';
import type { ReactNode } from 'react';
import { ProjectStatusPicker } from '../../projects/picker';
import { activityTypeScreens } from './screens';

const COLUMNS: Column<ActivityType>[] = [
  { header: 'Nome', sort: 'name', cell: (type) => type.name },
  { header: 'Estado', sort: 'status', width: '30%', cell: (type) => <StatusBadge status={type.status} /> },
  { header: 'Status', sort: 'active', width: 120, cell: (type) => <ActiveBadge active={type.active} /> },
];

export default function ActivityTypeList(): ReactNode {
  const list = useList(activityTypes.list, { sort: 'name:asc' });
  return (
    <ListPage list={list} columns={COLUMNS} screens={activityTypeScreens}>
      <ProjectStatusPicker {...list.filter('status_id')} />
      <ActivePicker {...list.filter('active')} />
    </ListPage>
  );
}
