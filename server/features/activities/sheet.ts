import type { Activity } from '@shared/api/activities';
import type { SheetColumn } from '../../exports/sheet';

export const ACTIVITY_COLUMNS: SheetColumn<Activity>[] = [
  { header: 'Usuário', width: 22, value: (activity) => activity.user.name },
  { header: 'Cliente', value: (activity) => activity.client?.name },
  { header: 'Código', width: 10, value: (activity) => activity.project?.code },
  { header: 'Projeto', value: (activity) => activity.project?.name },
  { header: 'Ticket', value: ({ ticket }) => ticket && `#${ticket.id} ${ticket.title}` },
  { header: 'Tipo', width: 18, value: (activity) => activity.type.name },
  { header: 'Descrição', width: 48, value: (activity) => activity.description },
  { header: 'Início', kind: 'dateTime', value: (activity) => activity.timestamp_start },
  { header: 'Fim', kind: 'dateTime', value: (activity) => activity.timestamp_end },
  { header: 'Total', kind: 'duration', total: true, value: (activity) => activity.time_total },
  { header: 'BH', kind: 'duration', total: true, value: (activity) => activity.time_over },
  { header: 'HE', kind: 'duration', total: true, value: (activity) => activity.time_extra },
  { header: 'Faturável', width: 10, value: (activity) => (activity.billable ? 'Sim' : 'Não') },
];
