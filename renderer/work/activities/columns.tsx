import { wallTimeOf } from '@renderer/stores/clock';
import { yesOrNo } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import type { Activity } from '@shared/api/work/activities';
import { formatDay } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { formatReais } from '@shared/domain/money';
import { ActivityMarks } from './marks';

const clockOf = (moment: string | null): string => (moment ? wallTimeOf(moment).slice(11, 16) : '');

const durationOrNone = (seconds: number): string | null => (seconds ? formatDuration(seconds) : null);

export const ACTIVITY_COLUMNS = {
  start: {
    header: 'Início',
    sort: 'timestamp_start',
    width: 116,
    kind: 'figures',
    cell: (activity) => formatDay(wallTimeOf(activity.timestamp_start)),
    detail: ({ timestamp_start, timestamp_end }) => `${clockOf(timestamp_start)} – ${clockOf(timestamp_end)}`,
  },
  description: {
    header: 'Descrição',
    sort: 'description',
    kind: 'main',
    detail: ({ type, expenses_total }) =>
      expenses_total > 0 ? `${type.name} · ${formatReais(expenses_total)} em despesas` : type.name,
    cell: (activity) => (
      <>
        <ActivityMarks activity={activity} />
        {activity.description}
      </>
    ),
  },
  project: {
    header: 'Projeto',
    sort: 'project',
    width: '17%',
    cell: ({ project, ticket }) => (ticket ? `#${ticket.id} ${ticket.title}` : project?.name),
    detail: (activity) => (activity.client ?? activity.project?.client)?.name,
  },
  user: { header: 'Usuário', sort: 'user', width: '12%', cell: (activity) => activity.user.name },
  billable: {
    header: 'Faturável',
    width: 72,
    cell: ({ billable }) => (billable === undefined ? null : yesOrNo(billable)),
  },
  over: { header: 'BH', width: 84, kind: 'number', cell: (activity) => durationOrNone(activity.time_over) },
  extra: { header: 'HE', width: 84, kind: 'number', cell: (activity) => durationOrNone(activity.time_extra) },
  total: {
    header: 'Total',
    sort: 'total',
    width: 112,
    kind: 'number',
    cell: (activity) => (activity.timestamp_end ? formatDuration(activity.time_total) : 'Em curso'),
  },
} satisfies Record<string, Column<Activity>>;
