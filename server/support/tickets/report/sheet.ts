import type { Reference } from '@shared/api/core/replies';
import type { TicketFigures, TicketReportRow } from '@shared/api/support/ticket-report';
import { SCORE_NAMES } from '@shared/api/support/ticket-ratings';
import { toScaled } from '@shared/domain/money';
import type { SheetColumn } from '../../../platform/sheet';

const names = (list: Reference[]): string => list.map(({ name }) => name).join(', ');

export const HOURS_COLUMNS: SheetColumn<TicketFigures>[] = [
  { header: 'Horário Comercial', kind: 'duration', total: true, value: (row) => row.time_commercial },
  { header: 'Horário Não Comercial', kind: 'duration', total: true, value: (row) => row.time_extra },
  { header: 'Total', kind: 'duration', total: true, value: (row) => row.time_total },
];

export const REPORT_COLUMNS: SheetColumn<TicketReportRow>[] = [
  { header: '#', kind: 'integer', value: (row) => row.id },
  { header: 'Título', width: 44, value: (row) => row.title },
  { header: 'Solicitante', value: (row) => row.user.name },
  { header: 'Cliente', value: (row) => row.client.name },
  { header: 'Times', value: (row) => names(row.teams) },
  { header: 'Executores', value: (row) => names(row.executors) },
  { header: 'Status', width: 14, value: (row) => row.status.name },
  { header: 'Despesas (R$)', kind: 'money', total: true, value: (row) => toScaled(row.expenses, 2) },
  { header: 'Criado em', kind: 'dateTime', value: (row) => row.created_at },
  ...HOURS_COLUMNS,
  { header: 'Avaliação', width: 12, value: ({ rating }) => rating && SCORE_NAMES[rating.score] },
  { header: 'Comentário', width: 44, value: ({ rating }) => rating?.comment },
];
