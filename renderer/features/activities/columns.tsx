import { formatMoment } from '@renderer/stores/clock';
import type { Column } from '@renderer/ui/list/data-table';
import type { Activity } from '@shared/api/activities';
import { formatDuration } from '@shared/domain/duration';
import { ActivityMarks } from './marks';

const durationOrNone = (seconds: number): string | null => (seconds ? formatDuration(seconds) : null);

export const ACTIVITY_COLUMNS = {
  start: {
    header: 'Início',
    sort: 'timestamp_start',
    width: 152,
    kind: 'figures',
    cell: (activity) => formatMoment(activity.timestamp_start),
  },
  description: {
    header: 'Descrição',
    sort: 'description',
    kind: 'main',
    cell: (activity) => (
      <>
        <ActivityMarks activity={activity} />
        {activity.description}
      </>
    ),
  },
  project: { header: 'Projeto', sort: 'project', width: '14%', cell: (activity) => activity.project?.name },
  client: {
    header: 'Cliente',
    sort: 'client',
    width: '12%',
    cell: (activity) => (activity.client ?? activity.project?.client)?.name,
  },
  type: { header: 'Tipo', sort: 'type', width: '10%', cell: (activity) => activity.type.name },
  user: { header: 'Usuário', sort: 'user', width: '10%', cell: (activity) => activity.user.name },
  over: { header: 'BH', width: 78, kind: 'number', cell: (activity) => durationOrNone(activity.time_over) },
  extra: { header: 'HE', width: 78, kind: 'number', cell: (activity) => durationOrNone(activity.time_extra) },
  total: {
    header: 'Total',
    sort: 'total',
    width: 108,
    kind: 'number',
    cell: (activity) => (activity.timestamp_end ? formatDuration(activity.time_total) : 'Em curso'),
  },
} satisfies Record<string, Column<Activity>>;
