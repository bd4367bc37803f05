// A ticket as another help desk exports it.
import type { ImportField } from '@shared/domain/import-fields';
import { dayOf, toInstant, toIso, type Instant } from '@shared/domain/time';
import { readMoment, type DateStyle } from './moments';
import { quoted, RowFault } from './table';

type Dated = 'start_date' | 'start_time' | 'end_date' | 'end_time';

export interface TicketRow extends Record<Exclude<ImportField<'tickets'>, Dated>, string | null> {
  opened_at: Instant | null;
  closed_at: Instant | null;
}

export const TICKET_COLUMN_NAMES: Record<Exclude<ImportField<'tickets'>, 'client_tax_id'>, string> = {
  number:
    'número, nº, número do ticket, número do chamado, id, ticket id, ticket #, protocolo, código, number',
  title: 'título, assunto, resumo, title, subject, summary, chamado, ticket',
  description: 'descrição, mensagem, detalhes, conteúdo, description, message, body',
  client: 'cliente, empresa, organização, entidade, organization, company, client, customer',
  person:
    'solicitante, nome do solicitante, requerente, contato, requester, requester name, reporter, contact',
  email: 'e-mail do solicitante, e-mail, e-mail do contato, requester email, customer email',
  status: 'status, situação, estado, state',
  priority: 'prioridade, urgência, priority',
  executors:
    'executores, executor, responsável, atendente, técnico, agente, atribuído a, assignee, agent, owner',
  teams: 'times, time, equipe, grupo, group, team',
  start_date:
    'criado em, aberto em, data de abertura, data de criação, abertura, created at, created time, created, data, date',
  start_time: 'hora de abertura, hora de criação, hora',
  end_date:
    'fechado em, data de fechamento, fechamento, encerrado em, resolvido em, data de solução, closed at, closed time, solved at, resolved',
  end_time: 'hora de fechamento',
};

function readInstant(
  date: string | null | undefined,
  time: string | null | undefined,
  label: string,
  style: DateStyle,
): Instant | null | RowFault {
  if (!date) return time ? new RowFault(`${label}: há hora, mas falta a data`) : null;
  const moment = readMoment(date, style);
  if (!moment?.day) return new RowFault(`${label}: data inválida: ${quoted(date)}`);
  const clock = time ? readMoment(time, style)?.clock : (moment.clock ?? 0);
  if (clock === undefined) return new RowFault(`${label}: hora inválida: ${quoted(time ?? '')}`);
  const wallTime = toIso(Date.parse(moment.day) / 1000 + clock);
  return toInstant(wallTime.slice(0, 19).replace('T', ' '), style.zone);
}

export function ticketRow(
  texts: Record<ImportField<'tickets'>, string | null>,
  style: DateStyle,
): TicketRow[] | RowFault {
  const { start_date, start_time, end_date, end_time, ...rest } = texts;
  const opened_at = readInstant(start_date, start_time, 'Abertura', style);
  if (opened_at instanceof RowFault) return opened_at;
  const closed = readInstant(end_date, end_time, 'Fechamento', style);
  if (closed instanceof RowFault) return closed;
  if (closed === null) return [{ ...rest, opened_at, closed_at: null }];
  if (opened_at === null) return new RowFault('Há data de fechamento, mas falta a de abertura');
  // A closing day with no time reads as its midnight, which may be before that day's opening.
  if (dayOf(closed, style.zone) < dayOf(opened_at, style.zone))
    return new RowFault('O fechamento é anterior à abertura');
  return [{ ...rest, opened_at, closed_at: Math.max(opened_at, closed) }];
}
