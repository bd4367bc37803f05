import { toWallTime } from '@shared/domain/time';
import type { SheetColumn } from '../../platform/sheet';
import type { SheetActivity } from './queries';

export const activityColumns = (zone: string): SheetColumn<SheetActivity>[] => [
  { header: 'Usuário', width: 22, value: (row) => row.user_name },
  { header: 'Cliente', value: (row) => row.client_name },
  { header: 'Código', width: 10, value: (row) => row.project_code },
  { header: 'Projeto', value: (row) => row.project_name },
  { header: 'Ticket', value: (row) => (row.ticket_id ? `#${row.ticket_id} ${row.ticket_title}` : null) },
  { header: 'Tipo', width: 18, value: (row) => row.type_name },
  { header: 'Descrição', width: 48, value: (row) => row.description },
  { header: 'Início', kind: 'dateTime', value: (row) => toWallTime(row.started_at, zone) },
  { header: 'Fim', kind: 'dateTime', value: (row) => (row.ended_at ? toWallTime(row.ended_at, zone) : null) },
  { header: 'Total', kind: 'duration', total: true, value: (row) => row.time_total },
  { header: 'BH', kind: 'duration', total: true, value: (row) => row.time_over },
  { header: 'HE', kind: 'duration', total: true, value: (row) => row.time_extra },
  { header: 'Faturável', width: 10, value: (row) => (row.billable ? 'Sim' : 'Não') },
];
