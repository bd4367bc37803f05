import type { RecordSlotProps } from '@renderer/routing/slots';
import { useCan } from '@renderer/stores/access';
import { SubList } from '@renderer/ui/record/sub-list';
import { activities } from '@shared/api/work/activities';
import type { ReactNode } from 'react';
import { ACTIVITY_COLUMNS } from './columns';
import { activityScreens } from './screens';

const { start, description, user, total } = ACTIVITY_COLUMNS;

export default function ProjectActivities({ id }: RecordSlotProps): ReactNode {
  return (
    <SubList
      title={useCan('activities.all') ? 'Atividades' : 'Minhas atividades'}
      endpoint={activities.list}
      input={{ query: { project_id: id, sort: 'timestamp_start:desc' } }}
      columns={[start, description, { ...user, width: '22%' }, { ...total, width: 96 }]}
      show={activityScreens.show}
      empty="Nenhuma atividade"
    />
  );
}
